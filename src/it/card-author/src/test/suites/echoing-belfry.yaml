suite: Echoing Belfry
scenarios:
  - name: its controller gains 1 more, and nobody else does
    cites: [614.1a]
    given:
      alice: {pool: GG, battlefield: [Echoing Belfry, Soul Warden], hand: [Grizzly Bears]}
      bob: {battlefield: [Soul Warden]}
    steps:
      - cast: Grizzly Bears
      - resolve: all
      - expect: {alice: {life: 22}, bob: {life: 21}}

  - name: each of two applies once
    cites: ["614.5"]
    given:
      alice: {pool: GG, battlefield: [Echoing Belfry, Echoing Belfry, Soul Warden], hand: [Grizzly Bears]}
    steps:
      - cast: Grizzly Bears
      - resolve: all
      - expect: {alice: {life: 23}}
