package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.Memory;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.AmountNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.BoardProxy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The base power or toughness of permanents, which leaves out counters and effects that modify them (208.4b). */
@SavedAs("layers.BaseSize")
public record BaseSize(@Expects(Expects.Sort.PERMANENTS) Selector permanents, boolean toughness) implements AmountNode {
    private static final String POWER_ADDED = "power above its base";
    private static final String TOUGHNESS_ADDED = "toughness above its base";

    /** A board that has worked out the layers. */
    public interface Known {
        /** An object with its base power and toughness; null unless its power or toughness is modified. */
        @Nullable
        GameObject unmodified(int id);
    }

    /** What must be remembered of a permanent that is about to leave, if its size is modified (608.2h). */
    public static Optional<Memory> toRemember(Board board, @Nullable GameObject unmodified, GameObject leaving) {
        return Optional.ofNullable(unmodified)
                .filter(base -> base.power() != leaving.power() || base.toughness() != leaving.toughness())
                .map(base -> board.memory(base.id())
                        .with(new Note.Quantity(POWER_ADDED, Saturating.plus(leaving.power(), -base.power())))
                        .with(new Note.Quantity(
                                TOUGHNESS_ADDED, Saturating.plus(leaving.toughness(), -base.toughness()))));
    }

    @Override
    public int value(Scope scope) {
        return Saturating.sum(
                permanents.select(scope).stream().mapToInt(permanent -> of(permanent.id(), scope.board())));
    }

    private int of(int id, Board seen) {
        Board board = BoardProxy.behind(seen);
        LastKnown gone = board.find(LastKnown.class, id);
        if (gone != null) {
            int added = board.memory(id).notes().number(toughness ? TOUGHNESS_ADDED : POWER_ADDED);
            return Saturating.plus(sizeOf(gone.object()), -added);
        }
        if (board instanceof PartlyLayeredBoard bench) {
            int place = bench.placeOf(id);
            Board outside = place < 0 ? bench.outside(id) : null;
            return outside != null ? of(id, outside) : sizeOf(place < 0 ? null : bench.unmodified(place));
        }
        if (board instanceof Known game) {
            GameObject base = game.unmodified(id);
            return sizeOf(base == null ? board.find(GameObject.class, id) : base);
        }
        throw new UnsupportedOperationException("base power and toughness are known only to a running game");
    }

    private int sizeOf(@Nullable GameObject object) {
        if (object == null) {
            return 0;
        }
        return toughness ? object.toughness() : object.power();
    }

    @Override
    public String describe(Printer printer) {
        return printer.noun(permanents).possessive(toughness ? "base toughness" : "base power");
    }
}
