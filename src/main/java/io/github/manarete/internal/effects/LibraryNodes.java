package io.github.manarete.internal.effects;

import io.github.manarete.fact.Amount;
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
import io.github.manarete.internal.check.Expects;
import io.github.manarete.internal.engine.Asker;
import io.github.manarete.internal.engine.Chance;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.Happen;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.language.EffectNode;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;

/** Drawing, and rearranging libraries. */
public final class LibraryNodes {
    /** An instruction that moves cards to or from a library. */
    public interface OnLibrary extends Instruction, EffectNode {
        @Override
        default boolean usesLibrary() {
            return true;
        }
    }

    @SavedAs("effect.LibraryEffects.DrawCards")
    public record DrawCards(@Expects(Expects.Sort.PLAYERS) Selector who, Amount count) implements OnLibrary {
        @Override
        public void perform(Resolution resolution) {
            // One card at a time, and the active player's first (121.2).
            for (Player player : resolution.players(who)) {
                resolution.then(new FlowNodes.Repeat(
                        new Amount.Fixed(resolution.amount(count)), new Happen(new Draw(player.id()))));
            }
        }
    }

    /** Scry, surveil and fateseal differ only in whose library it is, and in where the cards that leave the top go. */
    @SavedAs("effect.LibraryEffects.LookAtTop")
    public record LookAtTop(
            String action, @Expects(Expects.Sort.PLAYERS) Selector whose, Amount count, Zone to) implements OnLibrary {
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
    public record ShuffleLibrary(
            @Expects(Expects.Sort.PLAYERS) Selector who) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.players(who).stream()
                    .map(player -> new Shuffle(player.id()))
                    .toList());
        }
    }

    @SavedAs("effect.LibraryEffects.AtRandomOnBottom")
    public record AtRandomOnBottom(
            @Expects(Expects.Sort.EXISTING_OBJECTS) Selector cards) implements OnLibrary {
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
    public record Arrange(
            @Expects(Expects.Sort.EXISTING_OBJECTS) Selector cards, int position) implements OnLibrary {
        @Override
        public void perform(Resolution resolution) {
            place(resolution, resolution.objects(cards), position, (owner, theirs) -> resolution
                    .ask(resolution.you())
                    .order("order in the library", theirs));
        }
    }

    private LibraryNodes() {}

    /** Each owner arranges their cards (401.4). */
    public static void putInLibrary(Resolution resolution, List<GameObject> objects, int position) {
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
    public static void rearrange(Driver driver, List<GameObject> cards, int position) {
        if (!cards.isEmpty()) {
            List<GameObject> library =
                    new ArrayList<>(driver.library(cards.get(0).owner()));
            library.removeAll(cards);
            library.addAll(Math.min(position, library.size()), cards);
            driver.put(new Library(cards.get(0).owner(), library));
        }
    }
}
