package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Look;
import io.github.manarete.fact.event.Reveal;
import io.github.manarete.internal.change.OpenCards;
import io.github.manarete.internal.engine.Choice;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Revealing and looking at cards (701.20), and sorting them into piles (700.3). */
public final class Revealing {
    /** The name under which the cards that were last revealed or looked at together are noted. */
    public static final String SHOWN = "shown";

    /** The name under which a chosen card name is noted. */
    public static final String NAME = "name";

    /** Stands for every name that no card of the game has. */
    public static final String OTHER_NAME = "another name";

    @SavedAs("effect.Revealing.Show")
    private record Show(@Nullable Selector viewers, Selector cards) implements Instruction {
        @Override
        public int timesPossible(Scope scope) {
            return cards instanceof Choice && Choice.timesAvailable(cards, scope, entity -> true) == 0
                    ? 0
                    : Integer.MAX_VALUE;
        }

        @Override
        public void perform(Resolution resolution) {
            List<GameObject> shown = resolution.objects(cards);
            List<Event> events = new ArrayList<>();
            if (viewers == null) {
                shown.forEach(card -> events.add(new Reveal(card.controller(), card)));
            } else {
                resolution
                        .players(viewers)
                        .forEach(player -> shown.forEach(card -> events.add(new Look(player.id(), card))));
            }
            resolution.happen(events);
        }
    }

    @SavedAs("effect.Revealing.Until")
    private record Until(Selector players, Amount count, Filter filter, boolean hitsOnly) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            List<Entity> cards = new ArrayList<>();
            for (Entity player : players.select(scope)) {
                int wanted = count.value(scope);
                for (Iterator<GameObject> library =
                                scope.board().library(player.id()).iterator();
                        wanted > 0 && library.hasNext(); ) {
                    GameObject card = library.next();
                    boolean hit = filter.test(card, scope);
                    wanted -= hit ? 1 : 0;
                    if (hit || !hitsOnly) {
                        cards.add(card);
                    }
                }
            }
            return cards;
        }
    }

    @SavedAs("effect.Revealing.Piles")
    private record Piles(Selector separator, Selector chooser, Selector cards, String chosen, String other)
            implements Instruction {
        private static final List<String> PILES = List.of("first pile", "second pile");

        @Override
        public void perform(Resolution resolution) {
            List<GameObject> all = resolution.objects(cards);
            List<GameObject> first = resolution.players(separator).stream()
                    .findFirst()
                    .map(player -> resolution.ask(player.id()).choose("the first pile", all, 0, all.size()))
                    .orElse(all);
            List<GameObject> second =
                    all.stream().filter(card -> !first.contains(card)).toList();
            String prompt = "a pile: " + names(first) + " or " + names(second);
            boolean takesFirst = resolution.players(chooser).stream()
                    .limit(1)
                    .allMatch(player ->
                            resolution.ask(player.id()).word(prompt, PILES).equals(PILES.get(0)));
            resolution.update(resolution
                    .context()
                    .with(noteOf(chosen, takesFirst ? first : second))
                    .with(noteOf(other, takesFirst ? second : first)));
        }

        private static List<String> names(List<GameObject> pile) {
            return pile.stream().map(GameObject::name).toList();
        }
    }

    @SavedAs("effect.Revealing.ChooseName")
    private record ChooseName(Selector who, Filter filter) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Driver driver = resolution.driver();
            Set<String> names = new TreeSet<>();
            for (GameObject object : Stream.concat(
                            driver.all(GameObject.class).stream(), driver.in(Zone.LIBRARY).stream())
                    .toList()) {
                for (Characteristics face : object.card().definition().faces()) {
                    if (object.card().kind() == Card.Kind.CARD
                            && filter.test(object.withCopiable(face), resolution.scope())) {
                        names.add(face.name());
                    }
                }
            }
            List<String> words =
                    Stream.concat(Stream.of(OTHER_NAME), names.stream()).toList();
            for (Player player : resolution.players(who)) {
                resolution.update(resolution
                        .context()
                        .with(new Note.Word(NAME, resolution.ask(player.id()).word("a card name", words))));
            }
        }
    }

    @SavedAs("effect.Revealing.OfChosenName")
    private record OfChosenName() implements Filters.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            // A split card has both its names (709.4a).
            String name = scope.notes(NAME).word(NAME);
            return !name.isEmpty() && List.of(object.name().split(" // ", -1)).contains(name);
        }
    }

    private Revealing() {}

    /** Reveals cards, which the next instruction knows as {@link Selectors#those()}. */
    public static Effect reveal(Selector cards) {
        return new Show(null, cards);
    }

    /** These players look at cards, which the next instruction knows as {@link Selectors#those()}. */
    public static Effect lookAt(Selector players, Selector cards) {
        return new Show(players, cards);
    }

    public static Selector handOf(Selector players) {
        return Selectors.cardsIn(Zone.HAND, Filters.controlledBy(players));
    }

    /** The cards from the top of each of these players' libraries, down to the Nth that fits or else to the bottom. */
    public static Selector topUntil(Selector players, Amount count, Filter filter) {
        return new Until(players, count, filter, false);
    }

    /** Those of {@link #topUntil} that fit. */
    public static Selector topmost(Selector players, Amount count, Filter filter) {
        return new Until(players, count, filter, true);
    }

    /** One player separates cards into two piles and one chooses a pile. The piles are noted under these names. */
    public static Effect twoPiles(Selector separator, Selector chooser, Selector cards, String chosen, String other) {
        return new Piles(separator, chooser, cards, chosen, other);
    }

    /** Rule 201.4. On offer are {@link #OTHER_NAME} and the names of the game's cards that fit. */
    public static Effect chooseCardName(Selector player, Filter... filters) {
        return new ChooseName(player, Filters.allOf(filters));
    }

    public static Filter withTheChosenName() {
        return new OfChosenName();
    }

    static Note noteOf(String name, List<? extends Entity> things) {
        return new Note.Things(name, things.stream().map(Entity::id).toList());
    }

    /** A static ability: the viewers may see the top card of each of these players' libraries. */
    public static AbilityDefinition seeTopCard(Selector viewers, Selector owners) {
        return AbilityDefinition.of("", new OpenCards(viewers, Selectors.topOfLibrary(owners, Amounts.number(1))));
    }

    /** A static ability: these players play with their hands revealed. */
    public static AbilityDefinition handsRevealed(Selector players) {
        return AbilityDefinition.of("", new OpenCards(Selectors.players(), handOf(players)));
    }
}
