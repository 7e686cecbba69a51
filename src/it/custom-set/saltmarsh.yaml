cards:
  - name: Brinekin Scout
    cost: U
    type: Creature - Brinekin Scout
    pt: 1/1
    text: |
      Undertow 1
  - name: Reef Warden
    cost: 1U
    type: Creature - Brinekin Soldier
    pt: 1/3
    text: |
      Molt 2U
      When Reef Warden enters play, scry 2.
  - name: Tidecaller Ysa
    cost: 2UU
    type: Legendary Creature - Brinekin Wizard
    pt: 2/4
    text: |
      Other Brinekin you control get +1/+1 and have undertow 1.
      Whenever Ysa attacks, draw a card then discard a card.
  - name: Pearl Diver
    cost: 1U
    type: Creature - Brinekin Rogue
    pt: 2/1
    text: |
      Whenever this deals combat damage to a player, make a Pearl token.
  - name: Fog Skimmer
    cost: 2U
    type: Creature - Bird
    pt: 2/2
    text: |
      Flying, undertow 2
  - name: Trench Horror
    cost: 4UU
    type: Creature - Kraken
    pt: 5/5
    text: |
      Undertow 4
      ~ can't attack unless an opponent has 5 or more cards in their graveyard.
  - name: Riptide
    cost: 1U
    type: Instant
    text: |
      Return target creature to it's owner's hand. Its owner mills 2.
  - name: Drag Under
    cost: 1UU
    type: Instant
    text: |
      Counter target spell unless its controller pays 3. If you control a Brinekin, draw a card.
  - name: Chart the Shoals
    cost: 2U
    type: Sorcery
    text: |
      Look at the top 3 cards of your deck. Put one in your hand and the rest on the bottom in any order.
  - name: Barnacle Crust
    cost: 1U
    type: Enchantment - Aura
    text: |
      Enchant creature
      When this enters, tap enchanted creature.
      Enchanted creature doesn't untap during its controllers untap step.
  - name: Call the School
    cost: 3U
    type: Sorcery
    text: |
      Create two 1/1 blue Brinekin tokens with undertow 1.
  - name: Rising Water
    cost: 2U
    type: Enchantment
    text: |
      At the start of each of your upkeeps, each opponent mills 2 cards.
  - name: Sudden Swell
    cost: U
    type: Instant
    text: |
      Target creature gets +1/+1 and gains undertow 3 this turn.
  - name: Marsh Crab
    cost: G
    type: Creature - Crab
    pt: 0/3
    text: |
      Molt 1G
  - name: Mudback Turtle
    cost: 2G
    type: Creature - Turtle
    pt: 2/4
    text: |
      Molt 3G
      As long as ~ has a +1/+1 counter, it has trample.
  - name: Shellkeeper
    cost: 1G
    type: Creature - Brinekin Druid
    pt: 1/2
    text: |
      Tap: Add G or U.
  - name: Old Snapjaw
    cost: 3GG
    type: Legendary Creature - Crocodile
    pt: 4/4
    text: |
      Trample
      When Old Snapjaw comes into play, it fights target creature you don't control.
  - name: Mangrove Elder
    cost: 3G
    type: Creature - Treefolk
    pt: 3/4
    text: |
      Reach
      Creatures you control with molt have vigilance.
  - name: Shed Skin
    cost: G
    type: Instant
    text: |
      Put a +1/+1 counter on target creature you control. It gains hexproof till end of turn.
  - name: Spawning Season
    cost: 2G
    type: Sorcery
    text: |
      Search your library for a basic land, put it into play tapped, then shuffle. Gain 2 life.
  - name: Bog Leech
    cost: 1G
    type: Creature - Leech
    pt: 1/1
    text: |
      Deathtouch
      When this dies, you gain life equal to it's power.
  - name: Snap Up
    cost: 1G
    type: Sorcery
    text: |
      Destroy target artifact, enchantment or creature with flying.
  - name: Heron of the Flats
    cost: 2G
    type: Creature - Bird
    pt: 2/2
    text: |
      Whenever another creature enters under your control, gain 1 life.
  - name: Crushing Claw
    cost: 1G
    type: Sorcery
    text: |
      Target creature you control deals damage equal to its power to target creature an opponent controls.
  - name: Brood Mother
    cost: 2GU
    type: Creature - Brinekin Crab
    pt: 3/3
    text: |
      Molt GU
      Whenever one or more +1/+1 counters are put on ~, create a Pearl.
  - name: Estuary Pact
    cost: GU
    type: Instant
    text: |
      Choose one:
      - Draw a card for each Brinekin you control.
      - Creatures you control get +1/+1 until end of turn.
  - name: Coral Spear
    cost: 2
    type: Artifact - Equipment
    text: |
      Equipped creature gets +2/+0 and has undertow 1.
      Equip: 1
  - name: Tide Bell
    cost: 3
    type: Artifact
    text: |
      2, T: Tap target creature.
      Sacrifice Tide Bell: Draw a card.
  - name: Drowned Idol
    cost: 4
    type: Artifact Creature - Golem
    pt: 3/3
    text: |
      ~ gets +1/+1 for each Pearl you control.
      ~ can't be blocked by creatures with power 2 or less.
  - name: Saltmarsh
    type: Land
    text: |
      Saltmarsh enters tapped.
      T: Add G or U.
      4, T, Sac ~: Draw a card.
