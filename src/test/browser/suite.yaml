suite: Doublers
cards:
  - {name: "<img src=x onerror=alert(1)>", type_line: Artifact}
scenarios:
  - name: Panharmonicon doubles Soul Warden, and Teysa does not
    given:
      alice:
        battlefield: [Soul Warden, Panharmonicon, Teysa Karlov, 3 Forest]
        hand: [Grizzly Bears, Shock]
      bob: {battlefield: [Hill Giant, 2 Mountain], graveyard: [Lightning Bolt]}
    steps:
      - tap: Forest
      - cast: Grizzly Bears
      - tap: Forest
      - resolve: 1
      - expect: {stack: 2}
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: "</script><script>document.title = 'taken'</script> <!-- & \"quoted\" @data"
    given:
      alice: {battlefield: ["<img src=x onerror=alert(1)>", Mountain], hand: [Shock]}
    steps:
      - {cast: Shock, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 17}}
