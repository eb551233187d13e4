name: Korean
stop: 은 는 이 가 을 를 에 의 도 로 와 과 요 다
negation: 안 못 않
