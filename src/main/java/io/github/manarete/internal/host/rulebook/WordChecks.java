package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Supertype;
import io.github.manarete.internal.drools.rulebase.Outline;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.host.rulebook.WordUse.Role;
import io.github.manarete.internal.host.rulebook.WordUse.Sort;
import io.github.manarete.internal.model.state.KeywordNames;
import io.github.manarete.internal.model.state.KeywordReferences;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/**
 * Finds the keywords, types, counters, notes and other words in users' DRL that mean nothing. A suite's cards and a
 * host's may have words of their own, so only what could never have matched is an error.
 */
final class WordChecks {
    /** A shorter word may be one slip from a keyword by chance. */
    private static final int SHORTEST_MISSPELLING = 5;

    private static final int MOST_WARNINGS = 50;
    private static final Pattern NEARLY_A_SIZE =
            Pattern.compile("(?i)\\s*+([+−p-]?)(\\d{1,3})\\s*+/?\\s*+([+−p-]?)(\\d{1,3})(?: counters?)?\\s*+");

    /** What lets a note outlast the effect that set it. */
    private static final List<String> KEEPING = List.of("link", "keepingChoices", "establish", "delayed", "amend");

    private final KnownWords known;
    private final List<WordUse> uses;
    private final Map<String, List<WordUse>> byWord;
    private final List<String> warnings = new ArrayList<>();

    WordChecks(List<Outline> files, KnownWords known) {
        this.known = known;
        uses = files.stream().flatMap(file -> WordUse.in(file).stream()).toList();
        byWord = uses.stream().collect(Collectors.groupingBy(WordUse::word));
    }

    /**
     * The warnings.
     *
     * @throws InputException for the first word that cannot be meant
     */
    List<String> check() {
        for (WordUse use : uses) {
            if (use.role() == Role.COINS || warnings.size() == MOST_WARNINGS) {
                continue;
            }
            switch (use.sort()) {
                case KEYWORD -> keyword(use);
                case SUBTYPE -> subtype(use);
                case COUNTER -> counter(use);
                case NOTE -> note(use);
                case COST -> unknown(use, "cost", "Name it by its keyword, as in wasPaid(\"kicker\").");
                case ACTION -> unknown(use, "keyword action", "Write its verb, as in \"scry\".");
                case DESIGNATION -> unknown(use, "designation", "Give it with designate(...).");
                case DUNGEON -> unknown(use, "dungeon", "Define it with game.defineDungeon.");
                case BEHAVIOR -> unknown(use, "kind of ability", "");
                case EVENT -> unknown(use, "kind of event", "");
                case CARD_NAME -> cardName(use);
                case ANY -> {}
            }
        }
        return warnings;
    }

    private void keyword(WordUse use) {
        String word = use.word();
        if (use.role() == Role.GIVES && givenKeyword(use)) {
            return;
        }
        if (known.has(Sort.KEYWORD, word) || known.inBuiltInRules(word)) {
            return;
        }
        // A definition spells its keyword as cards do, but only the id in lower case matches.
        String id = KeywordReferences.id(word);
        if (known.has(Sort.KEYWORD, id) && sameWord(use).noneMatch(WordChecks::coinsKeyword)) {
            throw use.problem("unknown keyword \"" + word + "\"", "Write it in lower case. " + didYouMean(id));
        }
        if (isOwn(use)) {
            return;
        }
        String problem = "unknown keyword \"" + word + "\"";
        Optional<String> meant = slipFor(word, known.of(Sort.KEYWORD));
        // A line with a keyword that means nothing already makes its card unsupported.
        boolean silent =
                use.role() == Role.ASKS || Stream.of("grant", "token", "create").anyMatch(use::within);
        if (meant.isPresent() && silent) {
            throw use.problem(problem, didYouMean(meant.get()));
        }
        String bare = KeywordReferences.withoutValues(word).replaceFirst(" from .*", "");
        warn(
                use,
                problem,
                known.has(Sort.KEYWORD, bare)
                        ? "Name it without what follows: \"" + bare + "\""
                        : Spelling.hint(word, candidates(Sort.KEYWORD), "Define it with game.defineKeyword."));
    }

    private static boolean coinsKeyword(WordUse use) {
        return use.sort() == Sort.KEYWORD && use.role() == Role.COINS;
    }

    /** Whether there is no more to say of a keyword that something is given by its name. */
    private boolean givenKeyword(WordUse use) {
        String word = use.word();
        if (known.glossary().canGive(word) || (isOwn(use) && !known.glossary().knowsKeyword(word))) {
            return true;
        }
        List<String> several = List.of(word.split("\\s*,\\s*(?:and\\s+)?|\\s+and\\s+", -1));
        if (several.size() > 1 && several.stream().allMatch(known.glossary()::knowsKeyword)) {
            throw use.problem(
                    "\"" + word + "\" is several keywords",
                    "Give each by itself: \"" + String.join("\", \"", several) + "\"");
        }
        String bare = KeywordReferences.withoutValues(word).replaceFirst(" from .*", "");
        if (!KeywordNames.ALL.contains(bare) && known.glossary().knowsKeyword(word)) {
            warn(
                    use,
                    "\"" + word + "\" does nothing as a string",
                    "Write it with just the number or cost that it has.");
            return true;
        }
        if (!KeywordNames.ALL.contains(bare) || (known.inBuiltInRules(word) && !word.equals("protection"))) {
            return false;
        }
        String function = WordUtils.uncapitalize(WordUtils.capitalize(bare).replace(" ", ""))
                + (word.contains(" from ") || bare.equals("protection") ? "From" : "");
        warn(
                use,
                "\"" + word + "\" does nothing as a string",
                "A keyword with a cost, number or quality is a function: write " + function
                        + "(...), and give that to grant(...) or token(...) if need be.");
        return true;
    }

    private void subtype(WordUse use) {
        String word = use.word();
        if (known.has(Sort.SUBTYPE, word)) {
            return;
        }
        String problem = "unknown subtype \"" + word + "\"";
        Optional<String> spelt = known.glossary().subtypes().named(word);
        Optional<String> constant = constantFor(word);
        if (use.role() == Role.ASKS && !isOwn(use) && (spelt.isPresent() || constant.isPresent())) {
            throw use.problem(
                    problem,
                    spelt.map(each -> "Subtypes are capitalized as on cards. " + didYouMean(each))
                            .orElseGet(() -> "It is no subtype. Write " + constant.orElseThrow() + "."));
        }
        Optional<String> meant = spelt.or(() -> slipFor(word, known.of(Sort.SUBTYPE)));
        if (meant.isEmpty() && (use.role() == Role.GIVES || isOwn(use))) {
            return;
        }
        warn(
                use,
                problem,
                meant.or(() -> Spelling.nearest(word.replaceFirst("ves$", "f"), candidates(Sort.SUBTYPE)))
                                .map(each -> didYouMean(each) + " ")
                                .orElse("")
                        + "If it is your own, define it with game.defineSubtype.");
    }

    /** What to write for a word that is a card type, a supertype or a color. */
    private static Optional<String> constantFor(String word) {
        return Stream.<Enum<?>[]>of(CardType.values(), Supertype.values(), Color.values())
                .flatMap(Stream::of)
                .filter(constant -> constant.name().equalsIgnoreCase(word))
                .map(constant -> (constant instanceof Color ? "ofColor(" : "ofType(")
                        + constant.getDeclaringClass().getSimpleName() + "." + constant.name()
                        + "), or in a pattern a property such as object.creature")
                .findFirst();
    }

    private void counter(WordUse use) {
        String word = use.word();
        if (new Counters.Pile(word, 1, 0).changesSize() || known.has(Sort.COUNTER, word)) {
            return;
        }
        String problem = "unknown kind of counter \"" + word + "\"";
        Matcher size = NEARLY_A_SIZE.matcher(word);
        if (size.matches() && !isOwn(use)) {
            throw use.problem(
                    problem,
                    didYouMean(sign(size.group(1)) + size.group(2) + "/" + sign(size.group(3)) + size.group(4)));
        }
        String bare = word.replaceFirst(" counters?$", "");
        if (known.glossary().knowsKeyword(word) && !isOwn(use)) {
            warn(use, "a " + word + " counter gives no keyword", "If it should, say game.defineKeywordCounter too.");
        } else if (!isOwn(use) || size.matches()) {
            warn(
                    use,
                    problem,
                    Spelling.nearest(bare, candidates(Sort.COUNTER))
                                    .map(each -> didYouMean(each) + " ")
                                    .orElse("")
                            + "If it is your own, define it with game.defineCounter.");
        }
    }

    private static String sign(String written) {
        return written.equals("-") || written.equals("−") ? "-" : "+";
    }

    /** The checker follows the notes of what the cards group defines. The rest are not known until a rule fires. */
    private void note(WordUse use) {
        Optional<RuleInfo> rule = use.file().ruleAt(use.string().offset());
        String word = use.word();
        if (use.role() == Role.GIVES
                || rule.isEmpty()
                || !DefinitionChecks.inPlay(rule.get())
                || known.has(Sort.NOTE, word)) {
            return;
        }
        List<WordUse> settings =
                sameWord(use).filter(each -> each.role() != Role.ASKS).toList();
        String problem = "the note \"" + word + "\" is read where nothing has set it";
        if (settings.isEmpty()) {
            List<String> near = uses.stream()
                    .filter(each -> each.sort() == Sort.NOTE && each.role() == Role.GIVES)
                    .filter(each -> each.file().ruleAt(each.string().offset()).equals(rule))
                    .map(WordUse::word)
                    .toList();
            Optional<String> meant = slipFor(word, near, 3);
            if (meant.isPresent()) {
                throw use.problem(problem, didYouMean(meant.get()));
            }
            warn(
                    use,
                    problem,
                    Spelling.hint(word, candidates(Sort.NOTE), "Set it first with note(...) or noteNumber(...)."));
        } else if (settings.stream().noneMatch(each -> mayReach(each, rule.get()))) {
            warn(use, problem, "Another rule sets it. Add link(\"" + word + "\") there, so that the source keeps it.");
        }
    }

    private static boolean mayReach(WordUse setting, RuleInfo reader) {
        return setting.file()
                .ruleAt(setting.string().offset())
                .map(rule -> rule.equals(reader)
                        || !DefinitionChecks.inPlay(rule)
                        || KEEPING.stream().anyMatch(rule.source()::contains))
                .orElse(true);
    }

    private void cardName(WordUse use) {
        String word = use.word();
        if (!isOwn(use) && !known.has(Sort.CARD_NAME, word)) {
            slipFor(word, known.of(Sort.CARD_NAME))
                    .ifPresent(meant -> warn(use, "no card is named \"" + word + "\"", didYouMean(meant)));
        }
    }

    /** @param otherwise what to say if no word is near; if empty, such a word may be right, and nothing is said */
    private void unknown(WordUse use, String what, String otherwise) {
        if (!known.has(use.sort(), use.word()) && !isOwn(use)) {
            String hint = Spelling.hint(use.word(), known.of(use.sort()), otherwise);
            if (!hint.isEmpty()) {
                warn(use, "unknown " + what + " \"" + use.word() + "\"", hint);
            }
        }
    }

    /** Whether the DRL both gives the word and asks for it, or may. */
    private boolean isOwn(WordUse use) {
        return sameWord(use).anyMatch(other -> other.role() != use.role());
    }

    private Stream<WordUse> sameWord(WordUse use) {
        return byWord.getOrDefault(use.word(), List.of()).stream()
                .filter(other -> other.sort() == use.sort() || other.sort() == Sort.ANY);
    }

    /** The known words, and those that the DRL both gives and asks for, or sets as notes. */
    private List<String> candidates(Sort sort) {
        return Stream.concat(
                        known.of(sort).stream(),
                        uses.stream()
                                .filter(use -> use.sort() == sort && use.role() != Role.ASKS)
                                .filter(use -> sort == Sort.NOTE || use.role() == Role.COINS || isOwn(use))
                                .map(WordUse::word))
                .toList();
    }

    private static Optional<String> slipFor(String word, Collection<String> words) {
        return slipFor(word, words, SHORTEST_MISSPELLING);
    }

    /** Another of the words that differs from this only in case or, if this is long enough, by one slip. */
    private static Optional<String> slipFor(String word, Collection<String> words, int shortest) {
        String lower = word.toLowerCase(Locale.ROOT);
        return words.stream()
                .filter(each -> each.equalsIgnoreCase(word))
                .findFirst()
                .or(() -> words.stream()
                        .filter(each -> word.length() >= shortest
                                && Spelling.oneSlipApart(lower, each.toLowerCase(Locale.ROOT)))
                        .sorted()
                        .findFirst());
    }

    private static String didYouMean(String word) {
        return "Did you mean \"" + word + "\"?";
    }

    private void warn(WordUse use, String problem, String hint) {
        warnings.add(String.valueOf(use.problem(problem, hint).getMessage()));
    }
}
