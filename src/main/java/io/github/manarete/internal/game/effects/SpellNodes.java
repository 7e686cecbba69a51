package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.LastingEffects;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.AmountNode;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.SelectorNode;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.History;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** What is known of spells and abilities that are, or were, on the stack. */
public final class SpellNodes {
    /** Something that is announced as a spell is cast (601.2b, 601.2c). */
    @SavedAs("effect.Spellcasting.Announcement")
    public enum Announcement {
        X,
        MODES,
        TARGETS
    }

    @SavedAs("effect.Spellcasting.Announced")
    public record Announced(
            Announcement what,
            @Expects(Expects.Sort.OBJECTS) Selector spells) implements AmountNode {
        @Override
        public int value(Scope scope) {
            return Saturating.sum(spells.select(scope).stream()
                    .map(spell -> scope.board().recall(StackObject.class, spell.id()))
                    .filter(Objects::nonNull)
                    .mapToInt(spell -> switch (what) {
                        case X -> spell.context().xValue();
                        case MODES -> spell.modes().size();
                        case TARGETS -> spell.targets().size();
                    }));
        }

        @Override
        public String describe(Printer printer) {
            return (what == Announcement.X ? "the value of X" : "the number of " + English.word(what)) + " chosen for "
                    + printer.a(spells);
        }
    }

    @SavedAs("effect.Past.CastThisTurn")
    public record CastThisTurn(
            @Expects(Expects.Sort.PLAYERS) Selector players) implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            List<Entity> spells = new ArrayList<>();
            for (Event event : History.seeking(Cast.class.getSimpleName(), scope.board())) {
                if (event instanceof Cast && players.includes(scope.board().player(event.player()), scope)) {
                    spells.add(event.object());
                }
            }
            Collections.reverse(spells);
            return spells;
        }

        @Override
        public Type type(Checker checker) {
            checker.components();
            return Type.GONE.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.several("the spells cast this turn by " + printer.a(players) + " (as they were cast)");
        }
    }

    @SavedAs("effect.Selectors.SourceOf")
    public record SourceOf(Selector abilities) implements ReferenceNodes.ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return abilities.select(scope).stream()
                    .map(ability -> scope.board().recall(StackObject.class, ability.id()))
                    .filter(Objects::nonNull)
                    .map(ability -> ability.source().id())
                    .distinct()
                    .toList();
        }

        @Override
        public Type type(Checker checker) {
            checker.select(abilities);
            return Type.OBJECT.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.one("the source of " + printer.a(abilities));
        }
    }

    /** Ends what this object established earlier under this label. */
    @SavedAs("effect.Spellcasting.EndEarlier")
    public record EndEarlier(String text) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            LastingEffects.end(
                    resolution.game(),
                    resolution.game().all(LastingEffect.class).stream()
                            .filter(effect -> effect.context().source().id()
                                            == resolution.source().id()
                                    && effect.definition().text().equals(text))
                            .toList());
        }

        @Override
        public String describe(Printer printer) {
            return "any earlier permission of this kind from "
                    + printer.referents().self().a() + " ends";
        }
    }

    private SpellNodes() {}
}
