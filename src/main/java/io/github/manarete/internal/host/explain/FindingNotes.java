package io.github.manarete.internal.host.explain;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.fact.attempt.CastAttempt;
import io.github.manarete.fact.attempt.LandAttempt;
import io.github.manarete.fact.attempt.ModeAttempt;
import io.github.manarete.internal.drools.consult.Finding;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.stack.ResolveTop;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Tells what the groups outside a batch of events have found. A group that it does not know is told by its rules'
 * names.
 */
final class FindingNotes {
    private FindingNotes() {}

    static List<Remark> of(AgendaGroup group, List<?> subjects, Findings findings, EventWording wording) {
        if (subjects.get(0) instanceof ModeAttempt) {
            return modes(subjects, findings, wording);
        }
        List<Remark> remarks = new ArrayList<>();
        for (Object subject : subjects) {
            if (subject instanceof ResolveTop.Top top) {
                remarks.add(resolution(top, findings, wording));
            } else if (!(subject instanceof ActivationAttempt
                    || subject instanceof CastAttempt
                    || subject instanceof LandAttempt)) {
                // Those three are put to the rules for all that a player might do, and are told only if one tries it.
                findings.of(subject, Object.class).forEach(finding -> tell(group, subject, finding, wording)
                        .ifPresent(remarks::add));
            }
        }
        return remarks;
    }

    private static Optional<Remark> tell(AgendaGroup group, Object subject, Finding<?> finding, EventWording wording) {
        if (finding.value() instanceof Refusal refusal) {
            return Optional.of(Remark.of(
                    Remark.Kind.WHY_NOT,
                    "Not so that " + wording.of(subject) + ": " + refusal.reason(),
                    finding.rule()));
        }
        if (group == AgendaGroup.STATE_BASED) {
            return Optional.of(Remark.of(
                    Remark.Kind.RULING, "State-based action: " + finding.rule().name(), finding.rule()));
        }
        boolean routine = finding.by() == null
                && !finding.rule().house()
                && (group == AgendaGroup.PERMIT || (group == AgendaGroup.TURN && !(finding.value() instanceof Effect)));
        return routine || group == AgendaGroup.LAYERS || group == AgendaGroup.MANA
                ? Optional.empty()
                : Optional.of(plain(finding, wording));
    }

    /** A finding in the words of its rule's name, after the name of the object that it speaks for. */
    static Remark plain(Finding<?> finding, EventWording wording) {
        Ability by = finding.by();
        String name = finding.rule().name();
        if (finding.rule().house() && (by == null || by.source() == 0)) {
            return Remark.of(Remark.Kind.RULING, HouseRuleNotes.named(finding.rule()) + " applies", finding.rule());
        }
        String owner = by == null ? "" : wording.owner(by);
        return Remark.of(Remark.Kind.RULING, name.startsWith(owner) ? name : owner + ": " + name, finding.rule());
    }

    private static Remark resolution(ResolveTop.Top top, Findings findings, EventWording wording) {
        StackObject object = top.object();
        List<Finding<Refusal>> refusals = findings.of(top, Refusal.class);
        if (!refusals.isEmpty()) {
            return Remark.of(
                    Remark.Kind.WHY_NOT,
                    EventWording.onStack(object) + " does not resolve: "
                            + refusals.get(0).value().reason(),
                    refusals.get(0).rule());
        }
        String modes = object.modes().isEmpty()
                ? ""
                : " in mode "
                        + EventWording.and(
                                object.modes().stream().map(String::valueOf).toList());
        String targets = object.targets().isEmpty()
                ? ""
                : ", targeting "
                        + EventWording.and(
                                object.targets().stream().map(wording::name).toList());
        return new Remark(
                Remark.Kind.RESOLUTION,
                EventWording.onStack(object) + " resolves" + modes + targets,
                List.of(Citation.ofNumbers(List.of("608.1"))),
                List.of(),
                null);
    }

    private static List<Remark> modes(List<?> subjects, Findings findings, EventWording wording) {
        List<String> left = new ArrayList<>();
        List<Remark> gone = new ArrayList<>();
        for (Object subject : subjects) {
            int mode = ((ModeAttempt) subject).mode();
            List<Finding<Refusal>> refusals = findings.of(subject, Refusal.class);
            if (refusals.isEmpty()) {
                left.add(Integer.toString(mode));
            }
            refusals.forEach(refusal -> gone.add(Remark.of(
                    Remark.Kind.WHY_NOT,
                    "Not mode " + mode + ": " + refusal.value().reason(),
                    refusal.rule())));
        }
        String name = wording.name(((ModeAttempt) subjects.get(0)).ability().source());
        String text = name + " has "
                + (left.isEmpty() ? "no mode" : (left.size() == 1 ? "mode " : "modes ") + EventWording.and(left))
                + " left to choose";
        return List.of(new Remark(Remark.Kind.RULING, text, List.of(Citation.ofNumbers(List.of("700.2"))), gone, null));
    }
}
