package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Precedence;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/**
 * A replacement or prevention effect that could apply to an event.
 *
 * @param context its ability is what may apply only once (614.5)
 * @param lastingEffect the id of the lasting effect that it is, or 0
 */
@SavedAs("engine.Offer")
public record ApplicableReplacement(
        Context context, String keyword, String text, Precedence precedence, Effect effect, int lastingEffect) {
    /** Puts these events in place of the proposed one. */
    @SavedAs("engine.Offer.Instead")
    public record Instead(List<Event> events) implements Instruction, EffectNode {
        public Instead {
            events = List.copyOf(events);
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.replaceWith(events);
        }

        @Override
        public String describe(Printer printer) {
            return events.isEmpty() ? "that does not happen" : "in its place happens " + English.CUSTOM;
        }
    }

    AbilityId id() {
        return context.ability();
    }

    List<Event> outcome() {
        return effect instanceof Instead instead ? instead.events() : List.of();
    }

    Option option() {
        return new Option.OfAbility(context.source(), keyword, text, outcome());
    }
}
