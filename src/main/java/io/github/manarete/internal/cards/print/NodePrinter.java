package io.github.manarete.internal.cards.print;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.attempt.Form;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.stack.TargetWord;
import io.github.manarete.internal.model.language.AmountNode;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.EventNode;
import io.github.manarete.internal.model.language.FilterNode;
import io.github.manarete.internal.model.language.ModificationNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Qualifier;
import io.github.manarete.internal.model.language.ReferentNames;
import io.github.manarete.internal.model.language.SelectorNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Has each node describe itself, and describes the public records, which know nothing of printing. */
record NodePrinter(ReferentNames referents, Quotations quotations, Function<String, List<String>> rules)
        implements Printer {
    @Override
    public NounPhrase noun(Selector selector) {
        return selector instanceof SelectorNode node
                ? referents.asNow(node.describe(this))
                : NounPhrase.one(English.CUSTOM);
    }

    @Override
    public List<Qualifier> qualifiers(Filter filter) {
        return filter instanceof FilterNode node
                ? node.describe(this)
                : List.of(Qualifier.being("fitting " + English.CUSTOM));
    }

    @Override
    public String amount(Amount amount) {
        if (amount instanceof Amount.Fixed fixed) {
            return fixed.number() == Integer.MAX_VALUE ? "any number" : String.valueOf(fixed.number());
        }
        return amount instanceof AmountNode node ? node.describe(this) : English.CUSTOM;
    }

    @Override
    public Claim claim(Condition condition) {
        if (condition instanceof Condition.Always) {
            return Claim.allOf(List.of());
        }
        return condition instanceof ConditionNode node
                ? node.describeCondition(this)
                : Claim.of(English.CUSTOM + " is", "so");
    }

    @Override
    public String change(Modification modification) {
        return modification instanceof ModificationNode node ? node.describe(this) : "is changed by " + English.CUSTOM;
    }

    @Override
    public Occurrence event(EventPattern events) {
        return events instanceof EventNode node ? node.describe(this) : Occurrence.of(English.CUSTOM, "happen");
    }

    @Override
    public String effect(Effect effect) {
        if (effect instanceof EffectNode node) {
            return referents.instruction(() -> node.describe(this));
        }
        boolean sequence = effect instanceof Effect.Sequence
                || effect.equals(Effect.NOTHING)
                || (!(effect instanceof Instruction) && !effect.parts().isEmpty());
        return sequence
                ? English.lines(effect.parts().stream().map(this::effect).toArray(String[]::new))
                : English.CUSTOM + " happens";
    }

    @Override
    public String targeting(Effect effect, Supplier<String> words) {
        List<NounPhrase> targets = Instruction.flatten(effect).stream()
                .filter(TargetWord.class::isInstance)
                .map(word -> referents.newTarget(!((TargetWord) word).most().equals(new Amount.Fixed(1))))
                .toList();
        return targets.isEmpty() ? words.get() : referents.targeting(targets, words);
    }

    @Override
    public String established(AbilityDefinition ability) {
        AbilityPrinter printer = new AbilityPrinter(this, rules);
        return English.lines(printer.describe(ability), printer.playedBy(ability));
    }

    @Override
    public String quoted(AbilityDefinition ability, String holder) {
        if (AbilityPrinter.isPlainKeyword(ability)) {
            return ability.keyword();
        }
        AbilityPrinter printer = new AbilityPrinter(new NodePrinter(referents.apart(), quotations, rules), rules);
        return quotations.quote(English.lines(
                printer.own(ability, holder),
                English.when(ability.behavior() instanceof Behavior.Static, printer.playedBy(ability))));
    }

    @Override
    public String object(Characteristics face, String head) {
        TypeLine line = face.typeLine();
        boolean sized = line.types().contains(CardType.CREATURE) || face.power() != 0 || face.toughness() != 0;
        List<String> has = new ArrayList<>();
        if (face.manaCost().exists()) {
            has.add("mana cost " + face.manaCost());
        }
        if (face.loyalty() != 0 || face.defense() != 0) {
            has.add(face.defense() == 0 ? "loyalty " + face.loyalty() : "defense " + face.defense());
        }
        face.abilities().forEach(ability -> has.add(quoted(ability, AbilityPrinter.nounFor(line))));
        // A token is named after its subtypes unless its effect says otherwise (111.4).
        boolean named =
                !face.name().isEmpty() && !face.name().equals((String.join(" ", line.subtypes()) + " Token").strip());
        return English.a(English.when(sized, face.power() + "/" + face.toughness() + " ")
                        + English.colors(face.colors()) + " " + (English.types(line) + " " + head).strip())
                + English.when(named, " named " + face.name())
                + English.when(!has.isEmpty(), " with " + English.and(has));
    }

    @Override
    public String cost(Cost cost) {
        List<String> parts = new ArrayList<>();
        parts.add(English.when(!cost.mana().exists(), "a mana cost that cannot be paid"));
        parts.add(English.when(!cost.mana().free(), cost.mana().toString()));
        parts.add(English.when(cost.tap(), "{T}"));
        parts.add(English.when(cost.untap(), "{Q}"));
        cost.others()
                .forEach(part -> parts.add(English.inline(effect(part)).replaceFirst("^you pay (\\S+ life)$", "$1")));
        parts.removeIf(String::isEmpty);
        return parts.stream().allMatch(part -> part.matches("\\S+( life)?"))
                ? (parts.isEmpty() ? "{0}" : English.and(parts))
                : "(" + String.join("; ", parts) + ")";
    }

    @Override
    public String way(Way way) {
        // What happens on casting comes first, since the costs may refer to what it chooses.
        String first =
                English.inline(referents.about("that spell", () -> referents.branch(() -> effect(way.onCasting()))));
        Cost instead = way.cost();
        List<String> terms = List.of(
                form(way.form()),
                instead == null
                        ? ""
                        : instead.equals(Cost.FREE)
                                ? "without paying its mana cost"
                                : "for " + cost(instead) + " in place of its mana cost",
                way.additional().equals(Cost.FREE) ? "" : "for an additional " + cost(way.additional()),
                English.when(way.flash(), "as though it had flash"),
                English.when(
                        !way.keywords().isEmpty() && !way.keywords().equals(Way.WITHOUT_PAYING.keywords()),
                        "using " + English.and(way.keywords())),
                English.when(!first.isEmpty(), "and as it is cast (" + first + ")"));
        String words = terms.stream().filter(term -> !term.isEmpty()).collect(Collectors.joining(", "));
        return English.when(!words.isEmpty(), " " + words);
    }

    private String form(Form form) {
        if (form instanceof Form.FaceDown down) {
            return "face down as " + object(down.mask(), "spell");
        }
        if (form instanceof Form.Prototyped prototype) {
            return "as a " + prototype.power() + "/" + prototype.toughness() + " with mana cost " + prototype.cost();
        }
        if (form instanceof Form.Transformed) {
            return "with its back face up";
        }
        return form instanceof Form.Bestowed
                ? "as an Aura with enchant creature"
                : English.when(form instanceof Form.Fused, "as both halves");
    }
}
