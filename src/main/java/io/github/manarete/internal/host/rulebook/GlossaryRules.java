package io.github.manarete.internal.host.rulebook;

import io.github.manarete.effect.Abilities;
import io.github.manarete.effect.Flow;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.KeywordValues;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.text.CardCompiler;
import io.github.manarete.internal.cards.text.DefinitionText;
import io.github.manarete.internal.cards.text.SuppliedLines;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.model.state.DefinedTerms;
import io.github.manarete.internal.model.state.DefinedTerms.Action;
import io.github.manarete.internal.model.state.DefinedTerms.ValuedKeyword;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.KeywordReferences;
import io.github.manarete.internal.model.state.Rewriter;
import io.github.manarete.internal.model.state.TermDefinition;
import io.github.manarete.internal.model.state.TokenReferences;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gathers all that the {@code cards} group says about the words of card text, checks it, and makes the glossary. */
public final class GlossaryRules {
    private static final String TEXT_HINT = "Write it as on a card, or give its effects in place of text.";

    private final KeywordRules plain = new KeywordRules();
    private final List<Said> said = new ArrayList<>();
    private final Map<String, Said> inForce = new LinkedHashMap<>();
    private final Map<String, ValuedKeyword> valued = new TreeMap<>();
    private final Map<String, Action> actions = new TreeMap<>();
    private final Map<String, CardDefinition> tokens = new HashMap<>();

    /** Those whose rules text has still to be compiled. */
    private final List<Said> pending = new ArrayList<>();

    private final List<DefinitionChecks.Definition> toCheck = new ArrayList<>();

    private record Said(TermDefinition term, TermSite site) {
        boolean keyword() {
            return term instanceof TermDefinition.Keyword || term instanceof TermDefinition.KeywordByText;
        }

        boolean action() {
            return term instanceof TermDefinition.Action || term instanceof TermDefinition.ActionByText;
        }

        TermForm form() {
            return keyword() ? TermForm.ofKeyword(site) : TermForm.ofAction(site);
        }

        /** What it defines, as messages call it. */
        String title() {
            if (keyword()) {
                TermForm form = form();
                return "the keyword " + ValuedKeyword.form(form.id(), form.numbered(), form.costed());
            }
            String name = KeywordReferences.id(term.name());
            if (term instanceof TermDefinition.Subtype) {
                return "the subtype " + name;
            }
            if (term instanceof TermDefinition.Counter) {
                return "the counter " + name;
            }
            if (term instanceof TermDefinition.Token) {
                return "the token " + name;
            }
            return action() ? "the keyword action " + form().id() : "the ability word " + name;
        }
    }

    public void define(String name, List<AbilityDefinition> abilities, RuleInfo rule) {
        if (TermForm.hasValues(name)) {
            define(new TermDefinition.Keyword(name, values -> abilities), rule);
        } else {
            plain.define(name, abilities, rule);
        }
    }

    public void define(TermDefinition term, RuleInfo rule) {
        Said one = new Said(term, new TermSite(term.name(), rule));
        said.add(one);
        if (one.keyword() && !TermForm.hasValues(term.name())) {
            plain.define(term.name(), List.of(), rule);
        }
    }

    public void defineCounter(String keyword, RuleInfo rule) {
        plain.defineCounter(keyword, rule);
    }

    /**
     * The terms in force: a user's, and under them the built-in ones. It is called once.
     *
     * @param notices told which built-in terms are defined again
     * @throws InputException if a term is defined twice, clashes with a built-in word, or cannot be meant
     */
    public Glossary glossary(Consumer<String> notices) {
        Glossary keywords = plain.glossary(notices);
        said.sort(Comparator.comparing(Said::site, TermSite.BUILT_IN_FIRST));
        said.forEach(one -> admit(one, notices));
        NounRules nouns = new NounRules(notices);
        List<Said> users = new ArrayList<>();
        for (Said one : inForce.values()) {
            if (!one.site().rule().builtIn()) {
                users.add(one);
            } else if (one.term() instanceof TermDefinition.Keyword keyword) {
                TermForm form = one.form();
                valued.put(
                        one.title(),
                        new ValuedKeyword(form.words(), form.numbered(), form.costed(), keyword.meaning()));
            }
        }
        Glossary standard = keywords.with(terms(nouns));
        users.forEach(one -> begin(one, nouns, standard));
        compilePending(nouns);
        DefinedTerms all = terms(nouns);
        users.forEach(one -> finish(one, all));
        if (!plain.resolveTokens(all) && users.isEmpty()) {
            return standard;
        }
        Glossary glossary = plain.glossary(notice -> {}).with(terms(nouns));
        users.stream().filter(Said::keyword).forEach(one -> refuseGrantingItself(one, glossary));
        return glossary;
    }

    /** What each term stands for, for the checker, which names abilities by their keys. */
    List<DefinitionChecks.Definition> toCheck() {
        return Stream.concat(plain.toCheck().stream(), toCheck.stream()).toList();
    }

    private DefinedTerms terms(NounRules nouns) {
        return new DefinedTerms(
                List.copyOf(valued.values()),
                List.copyOf(actions.values()),
                nouns.abilityWords(),
                nouns.subtypes(),
                nouns.counters(),
                tokens);
    }

    private void admit(Said one, Consumer<String> notices) {
        Said earlier = inForce.put(one.title(), one);
        if (earlier == null) {
            return;
        }
        if (one.site().rule().builtIn() || !earlier.site().rule().builtIn()) {
            throw one.site()
                    .error(
                            one.title() + " is already defined at "
                                    + earlier.site().place(),
                            "Keep one of the two.");
        }
        notices.accept(
                one.site().place() + " replaces the built-in" + one.title().substring("the".length()));
    }

    /** Checks its name, and defines it unless its meaning is text, which may use any of the others. */
    private void begin(Said one, NounRules nouns, Glossary standard) {
        TermDefinition term = one.term();
        if (term instanceof TermDefinition.Subtype subtype) {
            nouns.add(subtype, one.site());
        } else if (term instanceof TermDefinition.Counter counter) {
            nouns.add(counter, one.site(), standard);
        } else if (term instanceof TermDefinition.AbilityWord word) {
            nouns.add(word, one.site(), standard, line -> reads(standard, line));
        } else if (term instanceof TermDefinition.Token token) {
            pending.add(one);
            TokenRules.checkName(token, one.site());
            if (said.stream()
                    .noneMatch(other -> other.term() instanceof TermDefinition.Subtype
                            && other.term().name().equals(token.name()))) {
                nouns.addSubtypeOf(
                        token,
                        TokenRules.described(token, one.site()).faces().get(0).typeLine(),
                        one.site());
            }
        } else {
            beginVerb(one, standard);
        }
    }

    private void beginVerb(Said one, Glossary standard) {
        TermForm form = one.form();
        boolean replaces = one.keyword()
                && (form.plain()
                        || said.stream()
                                .anyMatch(other -> other.site().rule().builtIn()
                                        && other.title().equals(one.title())));
        if (one.keyword() ? !replaces && reads(standard, form.asKeyword()) : isVerb(form, standard)) {
            throw NounRules.clash(one.site(), form.words());
        }
        if (one.term() instanceof TermDefinition.Keyword keyword) {
            putKeyword(one, keyword.meaning());
        } else if (one.term() instanceof TermDefinition.Action action) {
            putAction(one, guarded(action.meaning()));
        } else {
            form.checkText(one.site(), textOf(one.term()));
            pending.add(one);
        }
    }

    /** Whether built-in wording has this verb, in the action's form or in another. */
    private static boolean isVerb(TermForm form, Glossary standard) {
        return Stream.of(DefinedTerms.Party.values())
                .flatMap(party ->
                        Stream.of(true, false).map(numbered -> new TermForm(form.words(), numbered, false, party)))
                .anyMatch(other -> reads(standard, "{1}: " + other.asAction()));
    }

    private static boolean reads(Glossary glossary, String line) {
        CardData.Face face = new CardData.Face("-", "", "Creature", line, "1", "1", null, null, null);
        return new CardCompiler(glossary, SuppliedLines.NONE)
                .read(new CardData("-", "normal", List.of(face)))
                .playable();
    }

    private static String textOf(TermDefinition term) {
        return term instanceof TermDefinition.KeywordByText keyword
                ? keyword.text()
                : ((TermDefinition.ActionByText) term).text();
    }

    /** Each text is compiled once those that it uses are. Only then may keywords name each other in a circle. */
    private void compilePending(NounRules nouns) {
        boolean circular = false;
        while (!pending.isEmpty()) {
            Map<Said, IllegalArgumentException> failed = new LinkedHashMap<>();
            int before = pending.size();
            for (Said one : List.copyOf(pending)) {
                try {
                    compile(one, soFar(nouns, circular));
                    pending.remove(one);
                    circular = false;
                } catch (IllegalArgumentException e) {
                    failed.put(one, e);
                }
            }
            if (pending.size() == before && circular) {
                // One that only waits for another is not the one to mend.
                Map.Entry<Said, IllegalArgumentException> worst = failed.entrySet().stream()
                        .min(Comparator.comparing(each -> waits(each.getKey())))
                        .orElseThrow();
                Said one = worst.getKey();
                throw one.site()
                        .error("in " + one.title() + ", " + worst.getValue().getMessage(), TEXT_HINT);
            }
            circular = pending.size() == before;
        }
    }

    private boolean waits(Said one) {
        String text = one.term() instanceof TermDefinition.Token token ? token.text() : textOf(one.term());
        return pending.stream()
                .filter(other -> !other.equals(one) && !other.keyword())
                .anyMatch(other -> text.toLowerCase(Locale.ROOT)
                        .contains(
                                other.action()
                                        ? other.form().id()
                                        : KeywordReferences.id(other.term().name())));
    }

    /** @param circular whether a keyword that is not compiled yet can be named, to be looked up in a game */
    private Glossary soFar(NounRules nouns, boolean circular) {
        Set<String> missing = new HashSet<>();
        for (Said one : pending) {
            if (one.action()) {
                putAction(one, values -> {
                    throw new IllegalArgumentException(one.title() + " is defined in terms of itself");
                });
            } else if (one.keyword() && one.form().plain()) {
                missing.add(one.form().id());
            } else if (one.keyword()) {
                TermForm form = one.form();
                valued.put(one.title(), new ValuedKeyword(form.words(), form.numbered(), form.costed(), values -> {
                    if (!circular
                            || !(values.amount() instanceof Amount.Fixed)
                            || !values.cost().others().isEmpty()) {
                        throw new IllegalArgumentException(one.title() + " is defined in terms of itself");
                    }
                    return List.of(KeywordReferences.to(form.label(values)));
                }));
            }
        }
        Glossary keywords = plain.glossary(notice -> {});
        return new Glossary(
                        keywords.keywords().stream()
                                .filter(keyword -> circular || !missing.contains(keyword.id()))
                                .toList(),
                        keywords.counters())
                .with(terms(nouns));
    }

    private void compile(Said one, Glossary known) {
        DefinitionText compiler = new DefinitionText(known);
        if (one.term() instanceof TermDefinition.Token token) {
            tokens.put(KeywordReferences.id(token.name()), TokenRules.whole(token, one.site(), known, compiler));
            return;
        }
        String text = textOf(one.term());
        KeywordValues example = example(one.form());
        if (one.keyword()) {
            compiler.ofKeyword(text, example);
            putKeyword(one, values -> compiler.ofKeyword(text, values));
        } else {
            compiler.ofAction(one.term().name(), text, example);
            putAction(one, remembering(values -> compiler.ofAction(one.term().name(), text, values)));
        }
    }

    private void putKeyword(Said one, Function<KeywordValues, List<AbilityDefinition>> meaning) {
        TermForm form = one.form();
        Function<KeywordValues, List<AbilityDefinition>> labelled =
                guarded(values -> KeywordAbilities.of(form, values, meaning.apply(values)));
        if (form.plain()) {
            plain.fillIn(form.id(), tried(one, labelled));
        } else {
            valued.put(
                    one.title(),
                    new ValuedKeyword(form.words(), form.numbered(), form.costed(), remembering(labelled)));
        }
    }

    private void putAction(Said one, Function<KeywordValues, Effect> meaning) {
        TermForm form = one.form();
        actions.put(form.id(), form.action(meaning));
    }

    /** Now that all tokens are known, resolves those that it names, and has an example of it checked. */
    private void finish(Said one, DefinedTerms all) {
        RuleInfo rule = one.site().rule();
        List<AbilityDefinition> example = List.of();
        ValuedKeyword keyword = valued.get(one.title());
        if (keyword != null) {
            example = TermSite.withTokens(tried(one, keyword.meaning()), rule, all);
            valued.put(
                    one.title(),
                    new ValuedKeyword(
                            keyword.name(),
                            keyword.numbered(),
                            keyword.costed(),
                            remembering(keyword.meaning().andThen(meant -> TokenReferences.resolveAll(meant, all)))));
        } else if (one.action()) {
            Function<KeywordValues, Effect> meaning =
                    Objects.requireNonNull(actions.get(one.form().id())).meaning();
            List<Effect> steps =
                    new ArrayList<>(Instruction.flatten(TermSite.withTokens(tried(one, meaning), rule, all)));
            putAction(one, meaning.andThen(meant -> TokenReferences.resolveAll(meant, all)));
            Selector subject =
                    one.form().party() == DefinedTerms.Party.DONE_TO_PLAYER ? Selectors.you() : Selectors.self();
            steps.add(0, Flow.note(Action.SUBJECT, subject));
            example = List.of(Abilities.activated("", Cost.FREE, steps.toArray(Effect[]::new)));
        } else if (one.term() instanceof TermDefinition.Token token) {
            example = TermSite.withTokens(token.abilities(), rule, all);
        }
        toCheck.add(new DefinitionChecks.Definition(
                example.stream().map(ability -> ability.withKey(one.title())).toList(), rule));
    }

    private static KeywordValues example(TermForm form) {
        KeywordValues values = ValuedKeyword.example(form.numbered(), form.costed());
        return form.party() == DefinedTerms.Party.NONE
                ? values
                : new KeywordValues(values.amount(), values.cost(), Selectors.noted(Action.SUBJECT));
    }

    private static <T> T tried(Said one, Function<KeywordValues, T> meaning) {
        try {
            return meaning.apply(example(one.form()));
        } catch (IllegalArgumentException e) {
            throw one.site()
                    .error("in " + one.title() + ", " + e.getMessage(), "It is tried with 2 for N and {1} for [cost].");
        }
    }

    /** A user's function that fails for some values refuses only the cards that have them. */
    private static <T> Function<KeywordValues, T> guarded(Function<KeywordValues, T> meaning) {
        return values -> {
            try {
                return Objects.requireNonNull(meaning.apply(values), "it gave null");
            } catch (IllegalArgumentException e) {
                throw e;
            } catch (RuntimeException e) {
                throw new IllegalArgumentException("its definition failed: " + e.getMessage(), e);
            }
        };
    }

    /** The compiler asks again in each of its passes. */
    private static <T> Function<KeywordValues, T> remembering(Function<KeywordValues, T> meaning) {
        Map<KeywordValues, T> known = new ConcurrentHashMap<>();
        return values -> known.computeIfAbsent(values, meaning);
    }

    /** Each grant would bring another, so that characteristics could never be worked out. */
    private static void refuseGrantingItself(Said one, Glossary glossary) {
        String id = one.form().id();
        List<String> reached = new ArrayList<>(List.of(id));
        Rewriter search = new Rewriter(part -> {
            if (part instanceof AbilityDefinition ability && KeywordReferences.is(ability)) {
                String granted = KeywordReferences.withoutValues(ability.text());
                if (granted.equals(id) && ability.text().equals(ability.keyword())) {
                    throw one.site()
                            .error(
                                    one.title() + " stands for itself, or for a static ability that grants it",
                                    "Say what it does without naming it.");
                }
                if (!reached.contains(granted)) {
                    reached.add(granted);
                }
            }
            return part;
        });
        for (int next = 0; next < reached.size(); next++) {
            String other = reached.get(next);
            Stream.concat(
                            glossary.keywords().stream()
                                    .filter(keyword -> keyword.id().equals(other))
                                    .map(Glossary.Keyword::abilities),
                            glossary.terms().keywords().stream()
                                    .filter(keyword -> keyword.id().equals(other))
                                    .map(ValuedKeyword::example))
                    .flatMap(List::stream)
                    .map(AbilityDefinition::behavior)
                    .filter(Behavior.Continuous.class::isInstance)
                    .forEach(search::rewrite);
        }
    }
}
