name: Arabic
stemmer: arabic
stop: في من على إلى عن مع و أو أن إن هذا هذه ذلك التي الذي ما ماذا كيف هل لا لم لن أنا هو هي كان
negation: لا لم لن ليس
