package io.github.manarete.internal.host.explain;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.internal.drools.consult.Finding;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.game.engine.ApplicableReplacement;
import io.github.manarete.internal.game.engine.CouldProduce;
import io.github.manarete.internal.game.engine.Observer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.kie.api.runtime.KieSession;

/** Follows the search for what a permanent could produce (106.7), and tells how it came to its answer. */
final class CouldProduceNotes implements Observer {
    private final EventWording wording;
    private final Map<Integer, Account> accounts = new LinkedHashMap<>();
    private final Map<AbilityId, RuleInfo> offeredBy = new HashMap<>();
    private Account current = new Account();

    /** What the latest round found for one permanent. */
    private static final class Account {
        private final List<Citation> citations = new ArrayList<>();
        private List<Citation> counting = List.of();
        private final Set<Remark> reasons = new LinkedHashSet<>();
        private final Set<ManaType> types = EnumSet.noneOf(ManaType.class);
        private final Map<AbilityId, String> texts = new HashMap<>();
        private final Map<AbilityId, Set<String>> amounts = new LinkedHashMap<>();
    }

    CouldProduceNotes(EventWording wording) {
        this.wording = wording;
    }

    @Override
    public Observer imagining() {
        return this;
    }

    @Override
    public void consulted(AgendaGroup group, List<?> subjects, Findings findings, KieSession session) {
        for (Object subject : subjects) {
            if (subject instanceof CouldProduce.Inquiry inquiry) {
                current = new Account();
                accounts.put(inquiry.permanent().id(), current);
                for (Finding<Ability> found : findings.of(inquiry, Ability.class)) {
                    current.citations.add(Citation.of(found.rule()));
                    current.texts.put(
                            found.value().id(), found.value().definition().text());
                }
            } else if (subject instanceof CouldProduce.Imagined imagined) {
                outcome(imagined, findings.of(imagined, ManaType.class));
            } else if (subject instanceof AddMana) {
                findings.of(subject, ApplicableReplacement.class)
                        .forEach(offer -> offeredBy.put(offer.value().context().ability(), offer.rule()));
                findings.of(subject, Refusal.class)
                        .forEach(refusal -> current.reasons.add(Remark.of(
                                Remark.Kind.WHY_NOT,
                                "If it resolved, " + refusal.value().reason(),
                                refusal.rule())));
            }
        }
    }

    private void outcome(CouldProduce.Imagined imagined, List<Finding<ManaType>> types) {
        String mana = wording.of(imagined.event().mana());
        if (types.isEmpty()) {
            current.reasons.add(Remark.of(
                    Remark.Kind.WHY_NOT,
                    "The " + mana + " from "
                            + EventWording.name(imagined.event().object()) + " is not its own mana"));
        }
        for (Finding<ManaType> type : types) {
            current.types.add(type.value());
            current.amounts
                    .computeIfAbsent(imagined.ability(), key -> new LinkedHashSet<>())
                    .add(mana);
            current.counting = List.of(Citation.of(type.rule()));
        }
    }

    @Override
    public void replacing(Event event, ApplicableReplacement offer) {
        current.reasons.add(
                Narrator.replacement(event, offer, offeredBy.get(offer.context().ability()), wording));
    }

    /** The answer for this permanent, with those for the permanents that it turned on among its details. */
    Remark verdict(int permanent) {
        Remark own = tell(permanent, accounts.getOrDefault(permanent, new Account()));
        List<Remark> details = new ArrayList<>(own.details());
        accounts.entrySet().stream()
                .filter(entry -> entry.getKey() != permanent)
                .map(entry -> tell(entry.getKey(), entry.getValue()))
                .distinct()
                .forEach(details::add);
        return own.because(details);
    }

    private Remark tell(int permanent, Account account) {
        String types = account.types.isEmpty()
                ? "no mana"
                : EventWording.and(
                        account.types.stream().map(type -> "{" + type + "}").toList());
        List<Remark> reasons = new ArrayList<>(account.reasons);
        account.amounts.forEach((ability, amounts) -> reasons.add(new Remark(
                Remark.Kind.RULING,
                "Its ability" + EventWording.quoted(account.texts.getOrDefault(ability, "")) + " would add "
                        + String.join(" or ", amounts),
                account.counting,
                List.of(),
                null)));
        if (reasons.isEmpty()) {
            reasons.add(Remark.of(
                    Remark.Kind.WHY_NOT,
                    account.texts.isEmpty()
                            ? "It has no ability that adds mana"
                            : "If its ability resolved, it would add nothing"));
        }
        return new Remark(
                Remark.Kind.RULING,
                wording.name(permanent) + " could produce " + types,
                account.citations.isEmpty() ? List.of(Citation.ofNumbers(List.of("106.7"))) : account.citations,
                reasons,
                null);
    }
}
