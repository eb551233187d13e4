name: Japanese
stop: の は が を に で と も へ や か な て た し す ま い る です ます した して ない この その これ それ
negation: ない ません なかった
