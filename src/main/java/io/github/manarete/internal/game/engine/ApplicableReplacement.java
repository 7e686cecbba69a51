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
import java.util.Collections;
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

    /** An instruction that gives its replacement effect a place in the order of 616.1, whatever its source. */
    public interface Ranked {
        Precedence precedence();
    }

    /** The earliest place that any part of an effect has. */
    public static Precedence precedenceOf(Effect effect) {
        Precedence first = effect instanceof Ranked ranked ? ranked.precedence() : Precedence.ANY;
        for (Effect part : effect.parts()) {
            first = Collections.min(List.of(first, precedenceOf(part)));
        }
        return first;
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
