package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.KeywordAction;
import io.github.manarete.fact.event.Shuffle;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.change.Knowledge;
import io.github.manarete.internal.engine.Asker;
import io.github.manarete.internal.engine.Chance;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.Happen;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;

/** Drawing, and looking at, searching and shuffling libraries. */
public final class LibraryEffects {
    /** An instruction that moves cards to or from a library. */
    private interface OnLibrary extends Instruction {
        @Override
        default boolean usesLibrary() {
            return true;
        }
    }

    @SavedAs("effect.LibraryEffects.DrawCards")
    private record DrawCards(Selector who, Amount count) implements OnLibrary {
        @Override
        public void perform(Resolution resolution) {
            // One card at a time, and the active player's first (121.2).
            for (Player player : resolution.players(who)) {
                resolution.then(
                        Flow.repeat(Amounts.number(resolution.amount(count)), new Happen(new Draw(player.id()))));
            }
        }
    }

    /** Scry, surveil and fateseal differ only in whose library it is, and in where the cards that leave the top go. */
    @SavedAs("effect.LibraryEffects.LookAtTop")
    private record LookAtTop(String action, Selector whose, Amount count, Zone to) implements OnLibrary {
        @Override
        public void perform(Resolution resolution) {
            int amount = resolution.amount(count);
            Asker asker = resolution.ask(resolution.you());
            List<GameObject> seen = resolution.players(whose).stream()
                    .limit(1)
                    .flatMap(owner -> resolution.driver().library(owner.id()).stream())
                    .limit(amount)
                    .toList();
            seen.forEach(card -> Knowledge.show(resolution.driver(), card, resolution.you()));
            List<GameObject> leaving = asker.choose("cards that leave the top", seen, 0, seen.size());
            rearrange(
                    resolution.driver(),
                    asker.order(
                            "order on top",
                            seen.stream()
                                    .filter(card -> !leaving.contains(card))
                                    .toList()),
                    0);
            if (to == Zone.LIBRARY) {
                rearrange(resolution.driver(), asker.order("order on the bottom", leaving), Entry.BOTTOM);
            } else {
                resolution.happen(leaving.stream()
                        .map(card -> ZoneChange.of(card, to, ZoneChange.Reason.EFFECT))
                        .toList());
            }
            if (amount > 0) {
                resolution.then(new Happen(new KeywordAction(action, resolution.you(), GameObject.NONE, amount)));
            }
        }
    }

    @SavedAs("effect.LibraryEffects.ShuffleLibrary")
    private record ShuffleLibrary(Selector who) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.players(who).stream()
                    .map(player -> new Shuffle(player.id()))
                    .toList());
        }
    }

    @SavedAs("effect.LibraryEffects.AtRandomOnBottom")
    private record AtRandomOnBottom(Selector cards) implements OnLibrary {
        @Override
        public void perform(Resolution resolution) {
            List<GameObject> shuffled = new ArrayList<>(resolution.objects(cards));
            Collections.shuffle(shuffled, Chance.next(resolution.driver()));
            if (shuffled.size() > 1) {
                Knowledge.forget(resolution.driver(), shuffled);
            }
            place(resolution, shuffled, Entry.BOTTOM, (owner, theirs) -> theirs);
        }
    }

    @SavedAs("effect.LibraryEffects.Arrange")
    private record Arrange(Selector cards, int position) implements OnLibrary {
        @Override
        public void perform(Resolution resolution) {
            place(resolution, resolution.objects(cards), position, (owner, theirs) -> resolution
                    .ask(resolution.you())
                    .order("order in the library", theirs));
        }
    }

    private LibraryEffects() {}

    /** You draw cards. */
    public static Effect draw(int count) {
        return draw(Selectors.you(), Amounts.number(count));
    }

    public static Effect draw(Selector players, Amount count) {
        return new DrawCards(players, count);
    }

    public static Effect scry(int count) {
        return scry(Amounts.number(count));
    }

    public static Effect scry(Amount count) {
        return new LookAtTop("scry", Selectors.you(), count, Zone.LIBRARY);
    }

    public static Effect surveil(Amount count) {
        return new LookAtTop("surveil", Selectors.you(), count, Zone.GRAVEYARD);
    }

    public static Effect shuffle(Selector players) {
        return new ShuffleLibrary(players);
    }

    /** Rule 701.29a. */
    public static Effect fateseal(Amount count) {
        return new LookAtTop("fateseal", Selectors.chosen(1, Selectors.opponents()), count, Zone.LIBRARY);
    }

    public static Effect putOnBottomAtRandom(Selector cards) {
        return new AtRandomOnBottom(cards);
    }

    /**
     * You put cards into their owners' libraries in an order of your choice, with so many cards above them or at {@code
     * Entry.BOTTOM}.
     */
    public static Effect arrange(Selector cards, int position) {
        return new Arrange(cards, position);
    }

    /** Each owner arranges their cards (401.4). */
    static void putInLibrary(Resolution resolution, List<GameObject> objects, int position) {
        place(resolution, objects, position, (owner, theirs) -> resolution
                .ask(owner.id())
                .order("order in the library", theirs));
    }

    /** A card that is in the library already stays the same object. */
    private static void place(
            Resolution resolution,
            List<GameObject> objects,
            int position,
            BiFunction<Player, List<GameObject>, List<GameObject>> order) {
        List<Event> moves = new ArrayList<>();
        for (Player owner : resolution.driver().players()) {
            List<GameObject> cards = new ArrayList<>(order.apply(
                    owner,
                    objects.stream().filter(card -> card.owner() == owner.id()).toList()));
            rearrange(
                    resolution.driver(),
                    cards.stream().filter(card -> card.zone() == Zone.LIBRARY).toList(),
                    position);
            if (position != Entry.BOTTOM) {
                Collections.reverse(cards);
            }
            cards.stream()
                    .filter(card -> card.zone() != Zone.LIBRARY)
                    .forEach(card -> moves.add(ZoneChange.of(card, Zone.LIBRARY, ZoneChange.Reason.EFFECT)
                            .with(Entry.under(owner.id()).withPosition(position))));
        }
        resolution.happen(moves);
    }

    /** Moves cards of one library within it; they are given top first. */
    static void rearrange(Driver driver, List<GameObject> cards, int position) {
        if (!cards.isEmpty()) {
            List<GameObject> library =
                    new ArrayList<>(driver.library(cards.get(0).owner()));
            library.removeAll(cards);
            library.addAll(Math.min(position, library.size()), cards);
            driver.put(new Library(cards.get(0).owner(), library));
        }
    }
}
