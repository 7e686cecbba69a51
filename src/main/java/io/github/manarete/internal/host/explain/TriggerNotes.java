package io.github.manarete.internal.host.explain;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Trigger;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.fact.event.GameState;
import io.github.manarete.internal.drools.consult.Finding;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.game.engine.Performance;
import io.github.manarete.internal.game.engine.Triggers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.kie.api.runtime.KieSession;

/** Gathers what triggers on a batch, how often and why, to be told once its events have been. */
final class TriggerNotes {
    private final EventWording wording;
    private final NearMisses nearMisses;
    private final Map<AbilityId, RuleInfo> triggeredBy = new HashMap<>();
    private final List<Weighed> weighed = new ArrayList<>();
    private final List<Remark> remarks = new ArrayList<>();
    private final List<Remark> silent = new ArrayList<>();
    private final Set<Map.Entry<AbilityId, String>> toldOfSteps = new HashSet<>();

    private record Weighed(Trigger trigger, List<Finding<Object>> verdicts, List<NearMisses.Miss> misses) {}

    TriggerNotes(EventWording wording, NearMisses nearMisses) {
        this.wording = wording;
        this.nearMisses = nearMisses;
    }

    /** The {@code trigger} group has seen an event. */
    void matched(Event event, Findings findings, KieSession session) {
        findings.of(event, Object.class).forEach(finding -> triggeredBy.put(finding.abilityId(), finding.rule()));
        findings.of(event, Performance.class).stream()
                .map(finding -> FindingNotes.plain(finding, wording))
                .distinct()
                .forEach(remarks::add);
        if (!(event instanceof GameState)) {
            // Steps begin so often that each ability's reason for sitting one out is given once.
            List<NearMisses.Miss> misses = nearMisses.of(AgendaGroup.TRIGGER, event, findings, session).stream()
                    .filter(miss -> !(event instanceof BeginStep)
                            || toldOfSteps.add(Map.entry(miss.ability().id(), miss.reason())))
                    .toList();
            silent.addAll(
                    misses.isEmpty()
                            ? List.of()
                            : NearMisses.tell(misses, wording, "trigger when " + wording.of(event)));
        }
    }

    /** The {@code multiply} group has seen a trigger. */
    void weighed(Trigger trigger, Findings findings, KieSession session) {
        weighed.add(new Weighed(
                trigger,
                findings.of(trigger, Object.class),
                nearMisses.of(AgendaGroup.MULTIPLY, trigger, findings, session)));
    }

    void triggered(Trigger trigger, int times) {
        boolean oneOrMore = trigger.ability().behavior() instanceof Behavior.Triggered behavior && behavior.oneOrMore();
        List<Weighed> causes = weighed.stream()
                .filter(each -> oneOrMore
                        ? each.trigger().ability().id().equals(trigger.ability().id()) && !suppressed(each)
                        : each.trigger().equals(trigger))
                .limit(oneOrMore ? Long.MAX_VALUE : 1)
                .toList();
        causes.forEach(weighed::remove);
        List<Finding<Object>> verdicts =
                causes.stream().flatMap(each -> each.verdicts().stream()).toList();
        Map<AbilityId, Remark> reasons = new LinkedHashMap<>();
        verdicts.forEach(verdict -> reasons.putIfAbsent(verdict.abilityId(), tell(verdict)));
        List<NearMisses.Miss> misses = causes.stream()
                .flatMap(each -> each.misses().stream())
                .filter(miss -> !reasons.containsKey(miss.ability().id()))
                .toList();
        List<Remark> details = new ArrayList<>(reasons.values());
        details.addAll(NearMisses.tell(misses, wording, "apply"));
        String because = causes.size() > 1
                ? EventWording.and(causes.stream()
                        .map(each -> wording.of(each.trigger().cause()))
                        .distinct()
                        .toList())
                : wording.of(trigger.cause());
        remarks.add(new Remark(
                Remark.Kind.TRIGGER,
                subject(trigger) + " triggers " + EventWording.times(times) + ", because " + because,
                citations(trigger),
                details,
                null));
    }

    /** What there is to say since this was last called. */
    List<Remark> take() {
        for (Weighed left : weighed) {
            if (suppressed(left) || !(left.trigger().cause() instanceof GameState)) {
                List<Remark> reasons = left.verdicts().stream()
                        .filter(verdict -> verdict.value() != Triggers.Verdict.AGAIN)
                        .map(this::tell)
                        .toList();
                remarks.add(new Remark(
                        Remark.Kind.WHY_NOT,
                        subject(left.trigger()) + " does not trigger, though "
                                + wording.of(left.trigger().cause()),
                        citations(left.trigger()),
                        reasons,
                        null));
            }
        }
        List<Remark> taken =
                Stream.concat(remarks.stream(), silent.stream().distinct()).toList();
        weighed.clear();
        remarks.clear();
        silent.clear();
        return taken;
    }

    private static boolean suppressed(Weighed trigger) {
        return trigger.verdicts().stream().anyMatch(verdict -> verdict.value() == Triggers.Verdict.SUPPRESSED);
    }

    private static String subject(Trigger trigger) {
        return EventWording.name(trigger.source())
                + (trigger.delayed() ? "'s delayed ability" : "'s ability")
                + EventWording.quoted(trigger.ability().definition().text());
    }

    private List<Citation> citations(Trigger trigger) {
        return Stream.ofNullable(triggeredBy.get(trigger.ability().id()))
                .map(Citation::of)
                .toList();
    }

    private Remark tell(Finding<?> verdict) {
        Ability by = verdict.by();
        if (by != null && verdict.value() == Triggers.Verdict.AGAIN) {
            return Remark.of(
                    Remark.Kind.TRIGGER, wording.owner(by) + " makes it trigger an additional time", verdict.rule());
        }
        if (by != null && verdict.value() == Triggers.Verdict.SUPPRESSED) {
            return Remark.of(Remark.Kind.WHY_NOT, wording.owner(by) + " stops it", verdict.rule());
        }
        return FindingNotes.plain(verdict, wording);
    }
}
