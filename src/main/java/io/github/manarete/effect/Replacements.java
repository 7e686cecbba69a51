package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.CreateTokens;
import io.github.manarete.fact.event.Leaves;
import io.github.manarete.fact.event.PutCounters;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;

/** Ways in which a replacement effect amends the event in hand (614.1a), and the events that they apply to. */
public final class Replacements {
    @SavedAs("effect.Replacements.Redirect")
    private record Redirect(Zone zone) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
                resolution.replaceWith(List.of(move.redirectedTo(zone)));
            }
        }
    }

    @SavedAs("effect.Replacements.Resize")
    private record Resize(Amount amount) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Event event = resolution.proposed().orElse(null);
            if (event instanceof PutCounters put) {
                resolution.replaceWith(List.of(put.withAmount(resolution.amount(amount))));
            } else if (event instanceof CreateTokens creation) {
                resolution.replaceWith(List.of(creation.withAmount(resolution.amount(amount))));
            }
        }
    }

    @SavedAs("effect.Replacements.Creating")
    private record Creating(Selector players, Filter tokens) implements EventPattern {
        @Override
        public String kind() {
            return CreateTokens.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof CreateTokens creation
                    && players.includes(scope.board().player(creation.player()), scope)
                    && tokens.test(
                            GameObject.of(
                                    0,
                                    new Card(0, creation.token(), creation.player(), Card.Kind.TOKEN, false),
                                    Zone.BATTLEFIELD),
                            scope);
        }
    }

    @SavedAs("effect.Replacements.Putting")
    private record Putting(EventPattern events, Selector players, boolean onlyByEffect) implements EventPattern {
        @Override
        public String kind() {
            return events.kind();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            Player by = event instanceof PutCounters put && (put.byEffect() || !onlyByEffect)
                    ? scope.board().find(Player.class, put.by())
                    : null;
            return by != null && players.includes(by, scope) && events.matches(event, scope);
        }
    }

    @SavedAs("effect.Replacements.Leaving")
    private record Leaving(String kind, Selector permanents, List<Zone> zones) implements EventPattern {
        @Override
        public boolean matches(Event event, Scope scope) {
            Zone to = event instanceof ZoneChange move ? move.to() : ((Leaves) event).to();
            return event.leaves() && zones.contains(to) && permanents.includes(event.object(), scope);
        }
    }

    private Replacements() {}

    /** The object goes to this zone instead. */
    public static Effect goesTo(Zone zone) {
        return new Redirect(zone);
    }

    /** So many counters or tokens instead; {@link Amounts#thatMuch()} is how many there would have been. */
    public static Effect amountInstead(Amount amount) {
        return new Resize(amount);
    }

    /** Tokens that fit are, or would be, created under the control of one of these players. */
    public static EventPattern creating(Selector players, Filter... tokens) {
        return new Creating(players, Filters.allOf(tokens));
    }

    /**
     * Those of the counters that one of these players puts; if so stated, only by an effect
     * (614.16).
     */
    public static EventPattern putBy(Selector players, boolean onlyByEffect, EventPattern counters) {
        return new Putting(counters, players, onlyByEffect);
    }

    /** For a trigger: one of these permanents leaves the battlefield for one of these zones. */
    public static EventPattern leavingFor(Selector permanents, Zone... zones) {
        return new Leaving(Leaves.class.getSimpleName(), permanents, List.of(zones));
    }

    /** For as long as these are on the battlefield: if one would leave it, it is exiled instead. */
    public static Effect exileIfItWouldLeave(Selector permanents) {
        Selector them = Selectors.noted("exiled if it leaves");
        EventPattern leaving = new Leaving(
                ZoneChange.class.getSimpleName(), them, List.of(Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY, Zone.COMMAND));
        return Effect.of(
                Flow.note("exiled if it leaves", permanents),
                Lasting.establish(
                        Abilities.replacement(
                                "If it would leave the battlefield, exile it instead", leaving, goesTo(Zone.EXILE)),
                        Lasting.indefinitely()));
    }
}
