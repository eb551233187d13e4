standing: 앞으로, 항상, 매번, 절대, 반드시, 기억해, 규칙
habit: 지 마, 지 말, 금지, 사용해
directive: 해야, 하면 안
contrast: 대신, 말고
general: 모든, 전부
practice: 테스트, 커밋, 브랜치, 주석, 문서, 의존성, 한국어, 영어
one_off: 이번, 일단, 오늘, 여기, 이거
diagnosis: 원인, 문제는, 때문, 누락
remedy: 수정, 변경, 교체
looking: 확인하겠습니다, 살펴보겠습니다, 확인해보겠습니다, 확인해 보겠습니다
unfinished: 아직, 다음 단계, 남은
reason: 때문, 위해, 이유
decision: 결정, 선택했, 추천, 대신
bug_found: 원인은, 원인을 찾, 문제는
error_report: 에러, 오류, 실패
persisting: 여전히, 아직도
saving: ^ 커밋, ^ 푸시
