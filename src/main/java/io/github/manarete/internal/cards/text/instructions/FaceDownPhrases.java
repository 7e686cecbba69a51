package io.github.manarete.internal.cards.text.instructions;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Basis;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Effect;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Shape;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.game.effects.FaceNodes;
import io.github.manarete.internal.model.state.Rewriter;
import java.util.List;
import java.util.Objects;

/** The characteristics that an effect lists for what it turns or puts face down (708.2). */
final class FaceDownPhrases {
    private static final Record ENTERING = new FaceNodes.FaceDown(Basis.FACE_DOWN, false);

    private FaceDownPhrases() {}

    static void define(Grammar g) {
        g.rider.add("(it 's|they're) [a|an] #", g.shape, (d, shape) -> effect -> listing(shape, effect));
    }

    private static Effect listing(Shape shape, Effect effect) {
        Effect listed = new Rewriter(record -> {
                    if (record instanceof FaceNodes.Restate turning && !turning.flip()) {
                        return new FaceNodes.Restate(turning.permanents(), false, mask(shape));
                    }
                    return record.equals(ENTERING) ? new FaceNodes.FaceDown(mask(shape), false) : record;
                })
                .rewrite(effect);
        Misreading.unless(!listed.equals(effect), "nothing is face down");
        return listed;
    }

    private static Characteristics mask(Shape shape) {
        Misreading.unless(!shape.types().types().isEmpty(), "it has no card type");
        Characteristics mask = Characteristics.NONE
                .withTypeLine(shape.types())
                .withColors(Objects.requireNonNullElse(shape.colors(), List.of()));
        Shape.Size size = shape.size();
        if (size == null) {
            return mask;
        }
        if (size.power() instanceof Amount.Fixed power && size.toughness() instanceof Amount.Fixed toughness) {
            return mask.withPowerAndToughness(power.number(), toughness.number());
        }
        throw new Misreading("its size is not fixed");
    }
}
