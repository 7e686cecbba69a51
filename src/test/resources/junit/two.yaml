suite: Two
scenarios:
  - name: passes
    steps:
      - expect: {turn: 1}
  - name: fails
    tags: [wrong]
    steps:
      - expect: {turn: 2}
