name: Hindi
stemmer: hindi
stop: और या का की के को में से पर है हैं था थी मैं मेरा मेरी यह वह एक क्या कैसे नहीं भी तो लिए
negation: नहीं न मत
