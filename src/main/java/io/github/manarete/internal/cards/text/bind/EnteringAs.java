package io.github.manarete.internal.cards.text.bind;

import static io.github.manarete.effect.Abilities.replacement;
import static io.github.manarete.effect.Instead.wouldEnter;
import static io.github.manarete.effect.Lasting.meanwhile;
import static io.github.manarete.effect.Selectors.anywhere;

import io.github.manarete.effect.Conditions;
import io.github.manarete.effect.Flow;
import io.github.manarete.effect.Past;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Enters;
import io.github.manarete.internal.game.effects.ConditionNodes;
import io.github.manarete.internal.game.effects.EnteringNodes;
import io.github.manarete.internal.game.effects.FlowNodes;
import io.github.manarete.internal.game.effects.NoteNodes;
import io.github.manarete.internal.game.effects.ReferenceNodes;
import io.github.manarete.internal.game.effects.SelectorNodes;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.model.check.Dataflow;
import io.github.manarete.internal.model.state.Rewriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a permanent is said to be or have by the ability that puts it onto the battlefield, it enters as (611.2e). */
final class EnteringAs {
    private final String label;
    private final List<Statement> statements = new ArrayList<>();

    /** @param subject the variable that holds its subject */
    private record Statement(Effect effect, String subject, List<Modification> modifications) {}

    EnteringAs(String label) {
        this.label = label;
    }

    void add(Effect effect, Mention subject, List<Modification> modifications) {
        Selector permanents =
                subject.acted() instanceof SelectorNodes.OrElse perhaps ? perhaps.first() : subject.acted();
        if (permanents instanceof ReferenceNodes.Noted noted) {
            statements.add(new Statement(effect, noted.name(), modifications));
        }
    }

    int size() {
        return statements.size();
    }

    /** The instructions, with each statement moved to the one that makes its subject enter, if any does. */
    Effect applyTo(Effect instructions) {
        Effect result = instructions;
        for (Statement statement : statements) {
            result = inSequences(result, parts -> moved(statement, parts));
        }
        return result;
    }

    private static Effect inSequences(Effect effect, UnaryOperator<List<Effect>> change) {
        return new Rewriter(record -> {
                    List<Effect> parts =
                            record instanceof Effect.Sequence sequence ? Instruction.flatten(sequence) : List.of();
                    List<Effect> changed = change.apply(parts);
                    return changed.equals(parts) ? record : new Effect.Sequence(changed);
                })
                .rewrite(effect);
    }

    private List<Effect> moved(Statement statement, List<Effect> parts) {
        for (int stated = 1; stated < parts.size(); stated++) {
            List<Condition> conditions =
                    conditions(statement, parts.get(stated)).orElse(null);
            if (conditions == null) {
                continue;
            }
            Effect before = new Effect.Sequence(parts.subList(0, stated));
            Effect amended = inSequences(before, earlier -> amended(statement, conditions, earlier));
            if (!amended.equals(before)) {
                List<Effect> all = new ArrayList<>(amended.parts());
                all.addAll(Instruction.flatten(without(statement, parts.get(stated))));
                all.addAll(parts.subList(stated + 1, parts.size()));
                return all;
            }
        }
        return parts;
    }

    /** The conditions under which an instruction makes the statement; nothing if it does not. */
    private static Optional<List<Condition>> conditions(Statement statement, Effect effect) {
        if (effect instanceof FlowNodes.If branch) {
            return Instruction.flatten(branch.then()).stream()
                    .flatMap(part -> conditions(statement, part).stream())
                    .findFirst()
                    .map(inner -> Stream.concat(Stream.of(branch.condition()), inner.stream())
                            .toList());
        }
        return effect.equals(statement.effect()) ? Optional.of(List.of()) : Optional.empty();
    }

    private static Effect without(Statement statement, Effect effect) {
        if (effect instanceof FlowNodes.If branch) {
            Effect then = Script.sequence(Instruction.flatten(branch.then()).stream()
                    .map(part -> without(statement, part))
                    .toList());
            return then.equals(Effect.NOTHING) && branch.otherwise().equals(then)
                    ? then
                    : new FlowNodes.If(branch.condition(), then, branch.otherwise());
        }
        return effect.equals(statement.effect()) ? Effect.NOTHING : effect;
    }

    private List<Effect> amended(Statement statement, List<Condition> conditions, List<Effect> parts) {
        List<Effect> all = new ArrayList<>(parts);
        for (int place = 1; place < parts.size(); place++) {
            if (parts.get(place) instanceof NoteNodes.NoteThings entered
                    && statement.subject().equals(entered.name())
                    && entered.things().equals(Past.affectedThisWay(Enters.class))) {
                all.set(
                        place - 1,
                        entering(
                                statement,
                                conditions,
                                entered.name(),
                                parts.get(place - 1),
                                Dataflow.set(parts.subList(place, parts.size()))));
            }
        }
        return all;
    }

    /** @param later the variables that are set only once it has entered */
    private Effect entering(
            Statement statement, List<Condition> conditions, String entered, Effect bringing, Set<String> later) {
        List<Filter> filters = new ArrayList<>();
        List<Condition> beforehand = new ArrayList<>();
        for (Condition condition : conditions) {
            if (condition instanceof ConditionNodes.Is is
                    && Dataflow.read(is.selector()).contains(entered)) {
                filters.add(is.filter());
            } else {
                Misreading.unless(
                        Collections.disjoint(Dataflow.read(condition), later),
                        "how it enters depends on what happens afterwards");
                beforehand.add(condition);
            }
        }
        Effect changed = meanwhile(
                replacement(
                        label,
                        wouldEnter(anywhere(filters.toArray(Filter[]::new))),
                        new EnteringNodes.Gaining(statement.modifications(), true)),
                bringing);
        return beforehand.isEmpty()
                ? changed
                : Flow.ifElse(Conditions.allTrue(beforehand.toArray(Condition[]::new)), changed, bringing);
    }
}
