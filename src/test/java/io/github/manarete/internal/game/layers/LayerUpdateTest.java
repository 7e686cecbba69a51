package io.github.manarete.internal.game.layers;

import static io.github.manarete.effect.Abilities.conditional;
import static io.github.manarete.effect.Abilities.continuous;
import static io.github.manarete.effect.Abilities.defining;
import static io.github.manarete.effect.Amounts.basePowerOf;
import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Amounts.numberOf;
import static io.github.manarete.effect.Amounts.powerOf;
import static io.github.manarete.effect.Conditions.fits;
import static io.github.manarete.effect.Conditions.thereIs;
import static io.github.manarete.effect.Conditions.yourTurn;
import static io.github.manarete.effect.Copies.copyOf;
import static io.github.manarete.effect.Events.entering;
import static io.github.manarete.effect.Filters.another;
import static io.github.manarete.effect.Filters.artifact;
import static io.github.manarete.effect.Filters.creature;
import static io.github.manarete.effect.Filters.isTapped;
import static io.github.manarete.effect.Filters.land;
import static io.github.manarete.effect.Filters.ofColor;
import static io.github.manarete.effect.Filters.withKeyword;
import static io.github.manarete.effect.Filters.youControl;
import static io.github.manarete.effect.Modifications.addColors;
import static io.github.manarete.effect.Modifications.addTypes;
import static io.github.manarete.effect.Modifications.cantHave;
import static io.github.manarete.effect.Modifications.controlGoesTo;
import static io.github.manarete.effect.Modifications.defineSize;
import static io.github.manarete.effect.Modifications.gets;
import static io.github.manarete.effect.Modifications.grant;
import static io.github.manarete.effect.Modifications.loseAllAbilities;
import static io.github.manarete.effect.Modifications.removeTypes;
import static io.github.manarete.effect.Modifications.setSize;
import static io.github.manarete.effect.Modifications.setTypes;
import static io.github.manarete.effect.Modifications.switchPowerAndToughness;
import static io.github.manarete.effect.Past.timesThisTurn;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.cardsIn;
import static io.github.manarete.effect.Selectors.everywhere;
import static io.github.manarete.effect.Selectors.host;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.you;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.effect.Lasting;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Enters;
import io.github.manarete.internal.game.referee.BasicLandAbilities;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.History;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** An update gives what a fresh pass does, on as many random boards as {@code manarete.boards} says. */
class LayerUpdateTest {
    private static final Selector YOURS = all(creature(), youControl());
    private static final AbilityDefinition ANTHEM = continuous("", YOURS, gets(1, 1));

    private static final List<Modification> CHANGES = List.of(
            gets(1, 2),
            gets(2, 0),
            gets(0, 3),
            setSize(0, 1),
            switchPowerAndToughness(),
            grant("flying"),
            grant(ANTHEM),
            loseAllAbilities(),
            addTypes("Artifact"),
            addTypes("— Angel"),
            removeTypes("Creature"),
            addColors(Color.RED),
            controlGoesTo(you()));

    private static final List<AbilityDefinition> ABILITIES = List.of(
            ANTHEM,
            continuous("", all(creature(), another()), grant("flying")),
            continuous("", all(withKeyword("flying")), grant("haste"), gets(0, 1)),
            continuous("", all(creature(), isTapped()), gets(2, 0)),
            continuous("", all(ofColor(Color.RED)), cantHave("flying")),
            continuous("", all(land()), addTypes("Creature"), setSize(1, 1)),
            continuous("", all(land(), another()), setTypes("— Mountain")),
            continuous("", all(artifact()), loseAllAbilities()),
            continuous("", everywhere(creature(), youControl()), addColors(Color.RED)),
            continuous("", cardsIn(Zone.GRAVEYARD, youControl()), grant("haste")),
            continuous("", host(), grant(ANTHEM)),
            continuous("", host(), loseAllAbilities(), setSize(0, 1)),
            continuous("", host(), controlGoesTo(you())),
            continuous("", host(), gets(numberOf(all(land())), number(0))),
            continuous("", self(), copyOf(host())),
            continuous("", self(), gets(timesThisTurn(entering(YOURS)), number(0))),
            continuous("", self(), gets(basePowerOf(host()), powerOf(host()))),
            conditional(yourTurn(), continuous("", YOURS, grant("haste"))),
            conditional(thereIs(all(withKeyword("haste"))), continuous("", self(), grant("flying"))),
            conditional(fits(host(), artifact()), continuous("", YOURS, addTypes("Land"))),
            defining("", defineSize(numberOf(YOURS), numberOf(cardsIn(Zone.GRAVEYARD)))));

    private static final List<String> TYPES = List.of("Creature", "Creature", "Artifact Creature", "Land — Forest");
    private static final List<Zone> ZONES = List.of(Zone.BATTLEFIELD, Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.HAND);

    @Test
    void anUpdateGivesWhatAFreshPassDoes() {
        for (int seed = 0; seed < Integer.getInteger("manarete.boards", 100); seed++) {
            Match match = new Match(new Random(seed));
            for (int step = 0; step < 60; step++) {
                match.change();
                match.compare("seed " + seed + ", step " + step);
            }
        }
    }

    @Test
    void aPermanentThatEntersLeavesTheOthersUnexamined() {
        Match match = new Match(new Random(0));
        List<Integer> examined = new ArrayList<>();
        Filter watching = (entity, scope) -> examined.add(entity.id());
        match.put(match.card("Creature", List.of(continuous("", all(watching), gets(1, 1))), Zone.BATTLEFIELD));
        for (int count = 0; count < 300; count++) {
            examined.clear();
            match.put(match.card("Creature", List.of(), Zone.BATTLEFIELD));
            match.update();
        }
        assertThat(examined).as("the newcomer and the source").hasSize(2);
        assertThat(match.all(GameObject.class)).allMatch(object -> object.power() == 3);
    }

    private static final class Match implements Board {
        private final Random random;
        private final List<ContinuousEffect> ofRules = new ArrayList<>();
        private State state = State.EMPTY;
        private Layers.@Nullable Result layers;
        private int nextId = 3;

        Match(Random random) {
            this.random = random;
            for (int player = 1; player <= 2; player++) {
                put(Player.of(player, "player " + player, 20));
                put(new Library(player, List.of()));
            }
            put(Turn.of(1, 1, Step.MAIN1));
            put(History.EMPTY);
            ofRules.add(ContinuousEffect.ofRule(0, Selectors.all(land()), new BasicLandAbilities()));
        }

        void change() {
            List<GameObject> objects = all(GameObject.class);
            if (objects.size() < 4 || random.nextInt(4) == 0) {
                put(card(pick(ZONES)));
                return;
            }
            GameObject object = pick(objects);
            switch (random.nextInt(11)) {
                case 0 -> state = state.without(GameObject.class, object.id());
                case 1 -> put(Status.of(object.id()).withTapped(random.nextBoolean()));
                case 2, 3 -> put(new Attachment(object.id(), pick(objects).id()));
                case 4 -> put(Turn.of(1, 1 + random.nextInt(2), Step.MAIN1));
                case 5 -> put(get(History.class, Fact.ONLY).plus(List.of(new Enters(object, Zone.HAND))));
                case 6 -> ofRules.add(ContinuousEffect.ofRule(nextId++, These.one(object.id()), gets(1, 1)));
                case 7 -> begin(continuous("", These.one(object.id()), pick(CHANGES)));
                case 8 -> changeLibrary(object.owner());
                case 9 -> put(object.withBasis(object.basis().withTimestamp(nextId++)));
                default -> endOne();
            }
        }

        private void begin(AbilityDefinition effect) {
            put(new LastingEffect(nextId++, effect, Context.ofGame(1), Lasting.thisTurn(), 1, Effect.NOTHING));
        }

        private void endOne() {
            if (!all(LastingEffect.class).isEmpty()) {
                state = state.without(
                        LastingEffect.class, pick(all(LastingEffect.class)).id());
            } else if (ofRules.size() > 1) {
                ofRules.remove(1);
            }
        }

        private void changeLibrary(int player) {
            List<GameObject> cards = new ArrayList<>(library(player));
            if (cards.size() > 2) {
                cards.remove(random.nextInt(cards.size()));
            } else {
                cards.add(random.nextInt(cards.size() + 1), card(Zone.LIBRARY));
            }
            put(new Library(player, cards));
        }

        private GameObject card(Zone zone) {
            return card(pick(TYPES), random.nextInt(3) == 0 ? List.of() : List.of(pick(ABILITIES)), zone);
        }

        GameObject card(String types, List<AbilityDefinition> abilities, Zone zone) {
            Characteristics face = Characteristics.NONE
                    .withTypeLine(TypeLine.of(types))
                    .withPowerAndToughness(2, 2)
                    .withAbilities(abilities);
            int id = nextId++;
            return GameObject.of(
                    id, new Card(id, CardDefinition.of(face), 1 + random.nextInt(2), Card.Kind.CARD, false), zone);
        }

        Layers.Result update() {
            Layers.Result result = Layers.of(state, this, Glossary.EMPTY, List.copyOf(ofRules), layers);
            layers = result;
            state = result.state();
            return result;
        }

        void compare(String when) {
            Layers.Result expected = Layers.of(state, this, Glossary.EMPTY, List.copyOf(ofRules), null);
            Layers.Result result = update();
            assertThat(result.state().tables())
                    .as(when)
                    .isEqualTo(expected.state().tables());
            assertThat(result.effects()).as(when).isEqualTo(expected.effects());
            for (GameObject object : all(GameObject.class)) {
                assertThat(result.unmodified(object.id())).as(when).isEqualTo(expected.unmodified(object.id()));
            }
        }

        void put(Fact fact) {
            state = state.with(fact);
        }

        private <T> T pick(List<T> options) {
            return options.get(random.nextInt(options.size()));
        }

        @Override
        public <T extends Fact> List<T> all(Class<T> type) {
            return state.all(type);
        }

        @Override
        public <T extends Fact> @Nullable T find(Class<T> type, int id) {
            return state.find(type, id);
        }

        @Override
        public List<ManaType> couldProduce(int permanent) {
            return List.of();
        }

        @Override
        public Iterable<Event> thisTurn() {
            return get(History.class, Fact.ONLY).events();
        }
    }
}
