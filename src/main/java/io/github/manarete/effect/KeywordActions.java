package io.github.manarete.effect;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.CounterEffects.MINUS;
import static io.github.manarete.effect.CounterEffects.PLUS;
import static io.github.manarete.effect.Filters.creature;
import static io.github.manarete.effect.Filters.youControl;
import static io.github.manarete.effect.PermanentEffects.putCounters;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.each;
import static io.github.manarete.effect.Selectors.noted;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.KeywordAction;
import io.github.manarete.internal.engine.Choice;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.layers.These;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keyword actions (701) that are made of simpler ones. Each ends with a {@link KeywordAction} event. */
public final class KeywordActions {
    /** The name under which the creature that was bolstered, amassed, blighted or earthbent is noted. */
    public static final String SUBJECT = "subject";

    /** The name under which the players who won a clash are noted. */
    public static final String CLASH_WINNER = "clash winner";

    private static final String CARDS = "keyword action's cards";

    @SavedAs("effect.KeywordActions.Announce")
    record Announce(String action, Selector about, Amount amount) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            GameObject object = about.select(resolution.scope()).stream()
                    .filter(GameObject.class::isInstance)
                    .map(GameObject.class::cast)
                    .findFirst()
                    .orElse(GameObject.NONE);
            resolution.happen(new KeywordAction(action, resolution.you(), object, amount.value(resolution.scope())));
        }
    }

    /** Their controllers choose the order, and one that is gone still acts (701.44c, 701.44d). */
    @SavedAs("effect.KeywordActions.OneByOne")
    private record OneByOne(Selector permanents, Effect action) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(action);
        }

        @Override
        public void perform(Resolution resolution) {
            List<Entity> acting = permanents instanceof Choice
                    ? resolution.entities(permanents)
                    : permanents.select(resolution.scope());
            for (Player player : resolution.driver().players()) {
                List<Entity> theirs = acting.stream()
                        .filter(each -> each.controller() == player.id())
                        .toList();
                if (!theirs.isEmpty()) {
                    Entity next = theirs.size() == 1
                            ? theirs.get(0)
                            : resolution
                                    .ask(player.id())
                                    .choose("which goes next", theirs, 1, 1)
                                    .get(0);
                    resolution.run(
                            resolution.context().withController(player.id()).with(Selectors.eachIs(next)), action);
                    resolution.then(new OneByOne(
                            new These(acting.stream()
                                    .map(Entity::id)
                                    .filter(id -> id != next.id())
                                    .toList()),
                            action));
                    return;
                }
            }
        }
    }

    @SavedAs("effect.KeywordActions.Frailest")
    private record Frailest() implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            List<GameObject> creatures = scope.board().in(Zone.BATTLEFIELD, scope.you()).stream()
                    .filter(GameObject::creature)
                    .toList();
            int least = creatures.stream().mapToInt(GameObject::toughness).min().orElse(0);
            return creatures.stream()
                    .filter(each -> each.toughness() == least)
                    .map(Entity.class::cast)
                    .toList();
        }
    }

    @SavedAs("effect.KeywordActions.CreateSpirit")
    private record CreateSpirit(Amount size) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            int number = resolution.amount(size);
            resolution.then(Tokens.create(1, number + "/" + number + " white Spirit creature"));
        }
    }

    @SavedAs("effect.KeywordActions.Clash")
    private record Clash(Selector players) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            List<Player> clashing = resolution.players(players);
            List<GameObject> tops = resolution.objects(Selectors.topOfLibrary(players, number(1)));
            List<GameObject> best = tops.stream()
                    .filter(top ->
                            tops.stream().allMatch(other -> other.equals(top) || other.manaValue() < top.manaValue()))
                    .toList();
            resolution.update(resolution
                    .context()
                    .with(new Note.Things(
                            CLASH_WINNER, best.stream().map(GameObject::owner).toList())));
            for (GameObject top : tops) {
                LibraryEffects.rearrange(
                        resolution.driver(),
                        resolution.ask(top.owner()).choose("the card to put on the bottom", List.of(top), 0, 1),
                        Entry.BOTTOM);
            }
            resolution.happen(clashing.stream()
                    .map(player -> new KeywordAction(
                            "clash",
                            player.id(),
                            GameObject.NONE,
                            best.stream().anyMatch(card -> card.owner() == player.id()) ? 1 : 0))
                    .toList());
        }
    }

    /** The first of two things that is done, if both are possible, is the player's choice. */
    @SavedAs("effect.KeywordActions.Either")
    private record Either(String firstWord, Effect first, String secondWord, Effect second) implements Instruction {
        @Override
        public List<Effect> parts() {
            return List.of(first, second);
        }

        @Override
        public int timesPossible(Scope scope) {
            return (int) Math.min(
                    Integer.MAX_VALUE,
                    (long) Instruction.timesPossible(first, scope) + Instruction.timesPossible(second, scope));
        }

        @Override
        public void perform(Resolution resolution) {
            boolean canFirst = Instruction.timesPossible(first, resolution.scope()) > 0;
            boolean both = canFirst && Instruction.timesPossible(second, resolution.scope()) > 0;
            boolean takesFirst = both
                    ? resolution
                            .ask(resolution.you())
                            .word("what to do", List.of(firstWord, secondWord))
                            .equals(firstWord)
                    : canFirst;
            resolution.then(takesFirst ? first : second);
        }
    }

    @SavedAs("effect.KeywordActions.Performing")
    private record Performing(
            String action, Selector players, @Nullable Selector objects) implements EventPattern {
        @Override
        public String kind() {
            return KeywordAction.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof KeywordAction done
                    && done.action().equals(action)
                    && players.includes(scope.board().player(done.player()), scope)
                    && (objects == null || objects.includes(done.object(), scope));
        }
    }

    private KeywordActions() {}

    /** One of these players performs a keyword action, such as {@code scry}. */
    public static EventPattern performing(Selector players, String action) {
        return new Performing(action, players, null);
    }

    /** A keyword action is performed by or on one of these objects, such as {@code explore}. */
    public static EventPattern performedOn(Selector objects, String action) {
        return new Performing(action, Selectors.players(), objects);
    }

    /** Rule 701.16a. */
    public static Effect investigate() {
        return announced("investigate", Tokens.create(1, "Clue"));
    }

    /** Rule 701.44. The event's amount is 1 for a land card, -1 for a nonland card and 0 for no card. */
    public static Effect explore(Selector permanents) {
        Selector card = noted(CARDS);
        Amount lands = Amounts.numberOf(Selectors.only(card, Filters.land()));
        return new OneByOne(
                permanents,
                Effect.of(
                        Flow.note(CARDS, Selectors.topOfLibrary(you(), number(1))),
                        Revealing.reveal(card),
                        Flow.ifElse(
                                Conditions.fits(card, Filters.land()),
                                ZoneEffects.returnToHand(card),
                                Effect.of(
                                        putCounters(each(), PLUS, 1),
                                        Flow.may(ZoneEffects.moveTo(Zone.GRAVEYARD, card)))),
                        new Announce(
                                "explore",
                                each(),
                                Arithmetic.sum(
                                        Arithmetic.product(lands, number(2)),
                                        Arithmetic.product(Amounts.numberOf(card), number(-1))))));
    }

    /** Rule 701.50. */
    public static Effect connive(Selector permanents, Amount count) {
        Amount fixed = Amounts.notedNumber("connive");
        return Effect.of(
                Flow.noteNumber("connive", count),
                Flow.onlyIf(
                        Conditions.atLeast(fixed, number(1)),
                        new OneByOne(
                                permanents,
                                Effect.of(
                                        LibraryEffects.draw(you(), fixed),
                                        discardNoted(fixed),
                                        putCounters(each(), PLUS, nonlandNoted()),
                                        new Announce("connive", each(), fixed)))));
    }

    /** Rule 701.70a. */
    public static Effect recruit() {
        return announced(
                "recruit",
                LibraryEffects.draw(1),
                discardNoted(number(1)),
                Tokens.create(you(), nonlandNoted(), Tokens.token("1/1 white Human Soldier creature")));
    }

    private static Effect discardNoted(Amount count) {
        return Effect.of(
                Flow.note(CARDS, Selectors.chosenBy(you(), count, count, Revealing.handOf(you()))),
                ZoneEffects.discard(noted(CARDS)));
    }

    private static Amount nonlandNoted() {
        return Amounts.numberOf(Selectors.only(noted(CARDS), Filters.non(Filters.land())));
    }

    /** Rule 701.47a. */
    public static Effect amass(String subtype, Amount count) {
        Selector armies = all(creature(), Filters.ofType("Army"), youControl());
        return onSubject(
                "amass",
                count,
                Flow.onlyIf(
                        Conditions.untrue(Conditions.thereIs(armies)),
                        Tokens.create(1, "0/0 black " + subtype + " Army creature")),
                Flow.note(SUBJECT, Selectors.chosen(1, armies)),
                putCounters(noted(SUBJECT), PLUS, count),
                Lasting.affect(
                        Selectors.only(noted(SUBJECT), Filters.non(Filters.ofType(subtype))),
                        Lasting.indefinitely(),
                        Modifications.addTypes("— " + subtype)));
    }

    /** Rule 701.39a. */
    public static Effect bolster(Amount count) {
        return onSubject(
                "bolster",
                count,
                Flow.note(SUBJECT, Selectors.chosen(1, new Frailest())),
                putCounters(noted(SUBJECT), PLUS, count));
    }

    /** Rule 701.68a. */
    public static Effect blight(Amount count) {
        return onSubject(
                "blight",
                count,
                Flow.note(SUBJECT, Selectors.chosen(1, all(creature(), youControl()))),
                putCounters(noted(SUBJECT), MINUS, count));
    }

    /** Rule 701.46a. */
    public static Effect adapt(Amount count) {
        return Flow.onlyIf(
                Conditions.untrue(CounterEffects.hasCounters(self(), PLUS, 1)), putCounters(self(), PLUS, count));
    }

    /** Rule 701.37. The event's amount is the X that other abilities refer to. */
    public static Effect monstrosity(Amount count) {
        return Flow.onlyIf(
                Conditions.thereIs(Selectors.only(self(), Filters.non(Designating.designated(Designating.MONSTROUS)))),
                putCounters(self(), PLUS, count),
                Designating.designate(self(), Designating.MONSTROUS),
                new Announce("monstrosity", self(), count));
    }

    /** Rule 701.53a. */
    public static Effect incubate(Amount count) {
        return Tokens.create(1, "Incubator", Entering.withCounters(PLUS, count));
    }

    /** Rule 701.48a, in a game with no cards outside it. */
    public static Effect learn() {
        return announced("learn", Flow.may(ZoneEffects.discard(you(), number(1)), LibraryEffects.draw(1)));
    }

    /** Rule 701.63. */
    public static Effect endure(Selector permanents, Amount count) {
        Amount fixed = Amounts.notedNumber("endure");
        return Effect.of(
                Flow.noteNumber("endure", count),
                Flow.onlyIf(
                        Conditions.atLeast(fixed, number(1)),
                        new OneByOne(
                                permanents,
                                Flow.mayElse(you(), putCounters(each(), PLUS, fixed), new CreateSpirit(fixed)))));
    }

    /** Rule 701.30b. The event's amount is 1 for a player who wins. */
    public static Effect clash() {
        Selector both = Selectors.players(Filters.anyOf(youControl(), Filters.among(noted(SUBJECT))));
        return Effect.of(
                Flow.note(SUBJECT, Selectors.chosen(1, Selectors.opponents())),
                Revealing.reveal(Selectors.topOfLibrary(both, number(1))),
                new Clash(both));
    }

    public static Condition wonTheClash() {
        return Conditions.fits(noted(CLASH_WINNER), youControl());
    }

    /** Rule 701.59a. */
    public static Effect collectEvidence(Amount total) {
        return announced(
                "collect evidence",
                ZoneEffects.exile(Totals.atLeast(
                        total, Amounts.manaValueOf(each()), Selectors.cardsIn(Zone.GRAVEYARD, youControl()))));
    }

    /** Rule 701.61a. */
    public static Effect forage() {
        return announced(
                "forage",
                new Either(
                        "exile",
                        ZoneEffects.exile(Selectors.chosen(3, Selectors.cardsIn(Zone.GRAVEYARD, youControl()))),
                        "sacrifice",
                        ZoneEffects.sacrificeA(Filters.ofType("Food"))));
    }

    /** Rule 701.66a, once the land has been targeted. */
    public static Effect earthbend(Selector land, Amount count) {
        Selector it = noted(SUBJECT);
        return onSubject(
                "earthbend",
                count,
                Flow.note(SUBJECT, land),
                Lasting.affect(
                        it,
                        Lasting.indefinitely(),
                        Modifications.addTypes("Land Creature"),
                        Modifications.setSize(0, 0),
                        Modifications.grant("haste")),
                putCounters(it, PLUS, count),
                Lasting.delayed(
                        "When that land dies or is put into exile",
                        Replacements.leavingFor(it, Zone.GRAVEYARD, Zone.EXILE),
                        ZoneEffects.putOntoBattlefield(Selectors.became(Selectors.thatObject()), Entering.tapped())));
    }

    /** These effects, and then the event that says that you have performed the action. */
    static Effect announced(String action, Effect... effects) {
        return Effect.of(Effect.of(effects), new Announce(action, Selectors.both(), number(0)));
    }

    static Effect announce(String action, Selector about) {
        return new Announce(action, about, number(0));
    }

    private static Effect onSubject(String action, Amount amount, Effect... effects) {
        return Effect.of(Effect.of(effects), new Announce(action, noted(SUBJECT), amount));
    }

    /** Rule 701.43a. */
    public static Effect exert(Selector permanents) {
        return Effect.of(
                TurnEffects.doesntUntapInYourNextUntapStep(permanents),
                new Announce("exert", permanents, Amounts.number(1)));
    }

    /** Rule 701.35a. */
    public static Effect detain(Selector permanents) {
        Selector detained = Selectors.each();
        return Flow.forEach(
                permanents,
                Stream.of(
                                CombatRules.cantAttack(detained),
                                CombatRules.cantBlock(detained),
                                Spellcasting.cantActivate(Selectors.players(), Filters.among(detained), true))
                        .map(rule -> Lasting.establish(rule, Lasting.untilYourNextTurn()))
                        .toArray(Effect[]::new));
    }
}
