package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Designations;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Trigger;
import io.github.manarete.internal.drools.consult.Finding;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Puts events to the {@code trigger} group, and what triggers to the {@code multiply} group. */
public final class Triggers {
    /**
     * What a rule of the {@code trigger} group finds.
     *
     * @param oneOrMore whether the ability triggers just once for all the events of a batch
     */
    public record Triggering(Effect effect, boolean oneOrMore) {}

    /** What a rule of the {@code multiply} group finds. */
    public enum Verdict {
        AGAIN,
        SUPPRESSED,
        ONCE_EACH_TURN,
        TWICE_EACH_TURN,
        /** It triggers once for as long as its source is the same object. */
        ONLY_ONCE,
        NOT_WHILE_PENDING,
        RESOLVES_AT_ONCE,
        USES_X_OF_SPELL,
        /** Another ability may trigger because it does. */
        WATCHED
    }

    /** In the turn's history: an ability that triggers only so often each turn has done so once. */
    @SavedAs("engine.Triggers.Spent")
    record Spent(AbilityId ability) implements Event {}

    /** The controller of a delayed ability chooses which of several events triggers it (603.7b). */
    @SavedAs("engine.Triggers.ChooseCause")
    private record ChooseCause(List<Trigger> rivals) implements Task {
        @Override
        public void run(TaskContext game) {
            Trigger first = rivals.get(0);
            List<Trigger> chosen = new Asker(game, first.controller(), first.source(), false)
                    .pick(
                            Question.Kind.CHOOSE,
                            "what it triggers for",
                            rivals,
                            each -> new Option.Thing(each.cause().object()),
                            1,
                            1);
            count(game, chosen, game.consult(AgendaGroup.MULTIPLY, chosen));
        }
    }

    private static final int MOST_AT_ONCE = 50_000;

    private Triggers() {}

    public static void collect(TaskContext game, List<Event> events) {
        if (game.find(SettingUp.class, Fact.ONLY) != null) {
            return;
        }
        refuseAFlood(game, events);
        Findings findings = game.consult(AgendaGroup.TRIGGER, events);
        if (!findings.isEmpty()) {
            perform(game, events, findings);
            List<List<Trigger>> triggers = group(game, events, findings);
            Findings verdicts = game.consult(
                    AgendaGroup.MULTIPLY,
                    triggers.stream().flatMap(List::stream).toList());
            Map<Integer, List<Trigger>> rivals = rivals(game, triggers, verdicts);
            for (List<Trigger> causes : triggers) {
                if (rivals.getOrDefault(causes.get(0).ability().lastingEffect(), List.of())
                                .size()
                        < 2) {
                    count(game, causes, verdicts);
                }
            }
            rivals.values().stream().filter(same -> same.size() > 1).forEach(same -> game.later(new ChooseCause(same)));
        }
    }

    /** What rules perform comes before all else that follows from the events, such as a step's priority. */
    private static void perform(Scheduler game, List<Event> events, Findings findings) {
        List<Task> tasks = new ArrayList<>(0);
        for (Event event : events) {
            findings.values(event, Performance.class).forEach(performance -> tasks.add(performance.task()));
        }
        if (!tasks.isEmpty()) {
            game.soon(tasks);
        }
    }

    /** By delayed ability that triggers only once, the triggers that events about different objects would cause. */
    private static Map<Integer, List<Trigger>> rivals(Board game, List<List<Trigger>> triggers, Findings verdicts) {
        Map<Integer, List<Trigger>> rivals = new TreeMap<>();
        for (List<Trigger> causes : triggers) {
            Trigger trigger = causes.get(0);
            LastingEffect effect = trigger.delayed()
                    ? game.find(LastingEffect.class, trigger.ability().lastingEffect())
                    : null;
            if (effect != null
                    && effect.duration().once()
                    && causes.size() == 1
                    && trigger.cause().object().id() != 0
                    && !verdicts.has(trigger, Verdict.SUPPRESSED)) {
                rivals.computeIfAbsent(effect.id(), id -> new ArrayList<>()).add(trigger);
            }
        }
        return rivals;
    }

    /** One list for each time an ability triggers, with an entry for each event that causes it. */
    private static List<List<Trigger>> group(Board game, List<Event> events, Findings findings) {
        List<List<Trigger>> triggers = new ArrayList<>();
        Map<Map.Entry<AbilityId, Integer>, List<Trigger>> together = new HashMap<>();
        for (Event event : events) {
            for (Finding<Triggering> finding : findings.of(event, Triggering.class)) {
                Ability ability = Objects.requireNonNull(finding.by());
                boolean oneOrMore = finding.value().oneOrMore();
                int group = !oneOrMore
                                && ability.behavior() instanceof Behavior.Triggered triggered
                                && triggered.events() != null
                        ? triggered.events().groupOf(event)
                        : 0;
                List<Trigger> causes = oneOrMore || group != 0
                        ? together.computeIfAbsent(Map.entry(idOf(game, ability), group), id -> new ArrayList<>())
                        : new ArrayList<>(1);
                if (causes.isEmpty()) {
                    triggers.add(causes);
                }
                causes.add(new Trigger(
                        ability,
                        LastingEffects.contextOf(game, ability).source(),
                        event,
                        finding.value().effect()));
            }
        }
        return triggers;
    }

    private static void count(TaskContext game, List<Trigger> causes, Findings verdicts) {
        List<Trigger> live = causes.stream()
                .filter(cause -> !verdicts.has(cause, Verdict.SUPPRESSED))
                .toList();
        if (live.isEmpty() || !mayTrigger(game, live.get(0), verdicts)) {
            return;
        }
        Trigger trigger = live.get(0);
        Set<AbilityId> doublers = new HashSet<>();
        live.forEach(cause -> verdicts.of(cause, Verdict.class).stream()
                .filter(finding -> finding.value() == Verdict.AGAIN)
                .forEach(finding -> doublers.add(finding.abilityId())));
        int times = 1 + doublers.size();
        if (trigger.ability().behavior() instanceof Behavior.Triggered triggered && triggered.events() != null) {
            times = Saturating.times(times, triggered.events().occurrences(trigger.cause()));
        }
        int left = timesLeft(game, trigger, verdicts);
        if (left < Integer.MAX_VALUE) {
            times = Math.min(times, left);
            game.remember(Collections.nCopies(times, new Spent(idOf(game, trigger.ability()))));
        }
        if (verdicts.has(trigger, Verdict.ONLY_ONCE) && game.exists(trigger.source())) {
            game.put(Designations.of(game, trigger.source().id()).with(spentMark(game, trigger), 1));
        }
        Context context = LastingEffects.contextOf(game, trigger.ability())
                .withCauses(live.stream().map(Trigger::cause).toList());
        if (verdicts.has(trigger, Verdict.USES_X_OF_SPELL)) {
            context = context.withX(game.memory(trigger.source().id()).casting().xValue());
        }
        LastingEffects.use(game, trigger.ability().lastingEffect());
        game.observer().triggered(trigger, times);
        List<Event> watched = new ArrayList<>();
        for (int instance = 0; instance < times; instance++) {
            Context own = context;
            if (verdicts.has(trigger, Verdict.WATCHED)) {
                AbilityTriggered event = new AbilityTriggered(trigger.source(), context.causes(), game.newId());
                watched.add(event);
                own = event.marking(context);
            }
            park(game, trigger, own, verdicts.has(trigger, Verdict.RESOLVES_AT_ONCE));
        }
        if (!watched.isEmpty()) {
            collect(game, watched);
        }
    }

    private static int timesLeft(Board game, Trigger trigger, Findings verdicts) {
        if (verdicts.has(trigger, Verdict.ONLY_ONCE)) {
            return 1 - Designations.of(game, trigger.source().id()).value(spentMark(game, trigger));
        }
        boolean once = verdicts.has(trigger, Verdict.ONCE_EACH_TURN);
        if (!once && !verdicts.has(trigger, Verdict.TWICE_EACH_TURN)) {
            return Integer.MAX_VALUE;
        }
        Spent spent = new Spent(idOf(game, trigger.ability()));
        return (once ? 1 : 2) - Collections.frequency(BecameCopy.since(game, trigger.ability()), spent);
    }

    private static AbilityId idOf(Board game, Ability ability) {
        return LastingEffects.contextOf(game, ability).ability();
    }

    private static boolean mayTrigger(BoardEditor game, Trigger trigger, Findings verdicts) {
        AbilityId id = idOf(game, trigger.ability());
        if (trigger.delayed()
                && game.find(LastingEffect.class, trigger.ability().lastingEffect()) == null) {
            return false;
        }
        if (timesLeft(game, trigger, verdicts) <= 0) {
            return false;
        }
        return !verdicts.has(trigger, Verdict.NOT_WHILE_PENDING)
                || !WaitingTriggers.pending(game, context -> context.ability().equals(id));
    }

    private static void park(TaskContext game, Trigger trigger, Context context, boolean atOnce) {
        AbilityDefinition definition = trigger.ability().definition();
        if (atOnce) {
            game.later(Resolving.of(context, trigger.effect()));
        } else {
            Condition condition = definition.behavior() instanceof Behavior.Triggered triggered
                    ? triggered.condition()
                    : Condition.ALWAYS;
            WaitingTriggers.add(
                    game,
                    new WaitingTriggers.Waiting(
                            context, definition.keyword(), definition.text(), trigger.effect(), condition));
        }
    }

    /** Drools makes every match before it fires any, so a possible flood is counted event by event. */
    private static void refuseAFlood(Imagination game, List<Event> events) {
        if ((long) events.size() * game.all(GameObject.class).size() <= 4L * MOST_AT_ONCE) {
            return;
        }
        int count = 0;
        for (Event event : events) {
            count += game.imagine(() -> game.consult(AgendaGroup.TRIGGER, List.of(event))
                    .of(event, Triggering.class)
                    .size());
            if (count > MOST_AT_ONCE) {
                throw new RuleFailure("over the limit of " + MOST_AT_ONCE + " abilities that trigger at once", null);
            }
        }
    }

    private static String spentMark(Board game, Trigger trigger) {
        AbilityId id = idOf(game, trigger.ability());
        return "triggered " + id.key() + " " + id.instance();
    }
}
