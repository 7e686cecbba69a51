package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.drools.rulebase.RulePart.Kind;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a compiler's complaint about one part of a file into that file's own words, at a line and column. */
final class Diagnosis {
    private static final Pattern NO_FIELD = Pattern.compile("Unknown field (\\S+) on (?:class |interface )?([\\w.$]+)");
    private static final Pattern NO_METHOD =
            Pattern.compile("Method (\\S+) on (?:class |interface )?([\\w.$]+).* is missing");
    private static final Pattern NO_TYPE = Pattern.compile("(?:Unable to find class:? '?|The import )([\\w.$]+)");
    private static final Pattern NO_JAVA_TYPE = Pattern.compile("^([\\w.$]+) cannot be resolved to a type");
    private static final Pattern NO_JAVA_METHOD = Pattern.compile("^The method ([\\w$]+)\\(.*\\) is undefined");
    private static final Pattern NO_JAVA_FIELD = Pattern.compile("^([\\w$]+) cannot be resolved or is not a field");
    private static final Pattern NO_JAVA_VARIABLE =
            Pattern.compile("^([\\w$]+) cannot be resolved(?: to a variable)?$");
    private static final Pattern HIDDEN_FIELD = Pattern.compile("^The field [\\w.$]*\\.([\\w$]+) is not visible");
    private static final Pattern NO_ACCUMULATOR = Pattern.compile("Unknown accumulate function: '([\\w$]+)'");
    private static final Pattern UNREAD_CONSTRAINT = Pattern.compile("^Unable to (?:parse|Analyse)|Exception");
    private static final Pattern BAD_JAVA =
            Pattern.compile("Unable to parse consequence.*?\\(line (\\d+),col (\\d+)\\)(.*)");
    private static final Pattern BINDING = Pattern.compile("([\\w$]++)\\s*+(?::|=(?!=)|->)");
    private static final Pattern GENERATED = Pattern.compile(
            "Lambda[A-Z]|_this|var_|GENERATED|Rules\\p{XDigit}{8}|DSL|Predicate\\d|Block\\d|Function\\d|org\\.drools|Exception|^Unable to (?:parse|Analyse)|^Syntax error");
    private static final Pattern PACKAGE_NAMES =
            Pattern.compile("\\b(?:class |interface )?(?:[a-z]\\w*+\\.)++(?=[A-Z])");
    private static final Set<String> KEYWORDS = Set.of(
            "this",
            "null",
            "true",
            "false",
            "in",
            "not",
            "contains",
            "excludes",
            "memberOf",
            "matches",
            "soundslike",
            "str",
            "instanceof",
            "new",
            "class",
            "java",
            "io",
            "org",
            "com");
    private static final Pattern COMPARED_WITH_STRING = Pattern.compile("(?:[=!]=|contains)\\s*+\"([\\w ]++)\"");
    private static final List<String> ENUMS = List.of("Zone", "Step", "Color", "CardType", "Supertype", "ManaType");
    private static final List<String> ACCUMULATORS =
            List.of("average", "collectList", "collectSet", "count", "max", "min", "sum");

    private final RulePart part;
    private final CompilerMessage complaint;
    private final Vocabulary vocabulary;
    private final DrlFile file;
    private final String code;
    private final UnknownNames unknown;

    Diagnosis(RulePart part, CompilerMessage complaint, Vocabulary vocabulary) {
        this.part = part;
        this.complaint = complaint;
        this.vocabulary = vocabulary;
        file = part.file();
        code = file.code();
        unknown = new UnknownNames(file, vocabulary);
    }

    InputException error() {
        return unknownToDrools()
                .or(this::unknownToJava)
                .or(() -> ArgumentMismatch.of(complaint.message(), vocabulary)
                        .map(mismatch -> file.error(placeOfJava(), mismatch.problem(), mismatch.hint())))
                .or(this::stringForConstant)
                .or(() -> said(BAD_JAVA).map(this::badJava))
                .orElseGet(this::other);
    }

    private Optional<InputException> unknownToDrools() {
        return said(NO_FIELD)
                .flatMap(match -> member("property", match.group(1), match.group(2)))
                .or(() -> said(NO_METHOD).flatMap(match -> member("method", match.group(1), match.group(2))))
                .or(() -> said(NO_TYPE).map(match -> unknown.type(find(match.group(1)), match.group(1))))
                .or(() -> said(NO_ACCUMULATOR)
                        .map(match -> match.group(1))
                        .map(name -> file.error(
                                find(name),
                                "unknown accumulate function \"" + name + "\"",
                                Spelling.hint(name, ACCUMULATORS, "Use " + String.join(", ", ACCUMULATORS) + "."))));
    }

    /** Drools says only that it cannot parse or analyse such a constraint. */
    Optional<InputException> unknownInConstraint() {
        if (part.kind() != Kind.CONSTRAINT || said(UNREAD_CONSTRAINT).isEmpty()) {
            return Optional.empty();
        }
        Optional<Class<?>> fact = vocabulary.type(part.factType());
        List<String> known = new ArrayList<>(variables());
        known.addAll(KEYWORDS);
        known.addAll(vocabulary.bareNames());
        fact.map(Vocabulary::membersOf).ifPresent(known::addAll);
        return words().stream()
                .filter(word -> !code.substring(0, word.start()).stripTrailing().endsWith("."))
                .filter(word -> !known.contains(word.group()) && !vocabulary.isType(word.group()))
                .findFirst()
                .flatMap(word -> word.group().startsWith("$")
                                || Character.isUpperCase(word.group().charAt(0))
                        ? Optional.of(unknown.bare(word.start(), "name", word.group(), variables()))
                        : fact.map(type -> unknown.member(word.start(), "property", word.group(), type, variables())));
    }

    private Optional<InputException> unknownToJava() {
        return said(NO_JAVA_TYPE)
                .map(match -> unknown.type(find(match.group(1)), match.group(1)))
                .or(() -> said(NO_JAVA_METHOD).map(match -> match.group(1)).map(name -> member(
                                "method", name, complaint.owner())
                        .orElseGet(() -> unknown.bare(find(name), "function", name, List.of()))))
                .or(() -> said(NO_JAVA_FIELD)
                        .flatMap(match -> member("property", match.group(1), typeBefore(find(match.group(1))))))
                .or(() -> said(NO_JAVA_VARIABLE)
                        .map(match -> unknown.bare(find(match.group(1)), "name", match.group(1), variables())))
                .or(() -> said(HIDDEN_FIELD)
                        .map(match -> match.group(1))
                        .map(name -> file.error(
                                find(name),
                                "\"" + name + "\" is not a public field",
                                "After \"then\" a property is a call: " + name + "()")));
    }

    private Optional<InputException> member(String kind, String name, String owner) {
        return vocabulary.type(owner).map(type -> {
            if (!Vocabulary.membersOf(type).contains(name)) {
                return unknown.member(
                        find(name),
                        type.isEnum() && kind.equals("property") ? "constant" : kind,
                        name,
                        type,
                        List.of());
            }
            String problem = type.getSimpleName() + "." + name + " does not take these arguments";
            return file.error(find(name), problem, "Check their number and their types.");
        });
    }

    /** The parser is given the consequence from its second line on, and names the last token that made sense. */
    private InputException badJava(MatchResult error) {
        int line = Math.max(0, Integer.parseInt(error.group(1)) - 2);
        int column = Integer.parseInt(error.group(2)) - 1;
        int offset = line == 0 ? part.start() + column : file.offsetOf(file.lineOf(part.start()) + line, column);
        int at = Math.min(offset, part.end());
        SyntaxErrors syntax = new SyntaxErrors(file);
        return syntax.afterEnd(part.end())
                .or(() -> syntax.unbalanced(part.start(), part.end()))
                .orElseGet(() -> error.group(3).contains(" \";\" ")
                        ? file.error(at, "this statement does not end", "Add \";\" after it.")
                        : file.error(at, "this is not valid Java", "Look for a missing comma or value just after it."));
    }

    private int placeOfJava() {
        Matcher word = DrlFile.WORD.matcher(complaint.java().replace("_this.", ""));
        return word.lookingAt() ? find(word.group()) : part.start();
    }

    /** As in {@code zone == "graveyard"}. */
    private Optional<InputException> stringForConstant() {
        Matcher compared = COMPARED_WITH_STRING.matcher(file.text()).region(part.start(), part.end());
        if (part.kind() != Kind.CONSTRAINT || !compared.find()) {
            return Optional.empty();
        }
        String constant = compared.group(1).toUpperCase(Locale.ROOT).replace(' ', '_');
        return ENUMS.stream()
                .filter(name -> vocabulary.type(name).stream()
                        .anyMatch(type -> Vocabulary.membersOf(type).contains(constant)))
                .findFirst()
                .map(name -> file.error(
                        compared.start(1),
                        "a " + name + " is compared with a string",
                        "Write " + name + "." + constant + ", with no quotes."));
    }

    private InputException other() {
        String message = complaint.message().lines().findFirst().orElse("");
        String plain = PACKAGE_NAMES.matcher(message).replaceAll("").replaceFirst(" in the type Lambda\\w+", "");
        if (!plain.isBlank()
                && !GENERATED
                        .matcher(message.replaceFirst(" in the type Lambda\\w+", ""))
                        .find()) {
            return file.error(placeOfJava(), plain, "Check the types and the arguments here.");
        }
        return switch (part.kind()) {
            case CONSTRAINT, CONDITION ->
                file.error(
                        part.start(),
                        "cannot compile the condition "
                                + file.text()
                                        .substring(part.start(), part.end())
                                        .replaceAll("\\s+", " "),
                        "Check that what it compares is of one type, or split it into simpler conditions.");
            case CONSEQUENCE ->
                file.error(part.start(), "cannot compile this consequence", "Split it into simpler statements.");
            case RULE ->
                file.error(part.start(), "cannot compile this rule", "Check its attributes and its annotations.");
            case FILE ->
                new InputException(
                        file.name(), "cannot compile this file", "Check its imports, functions and declarations.");
        };
    }

    /** The type that is named before a dot, or that a pattern gives the variable named there. */
    private String typeBefore(int member) {
        String word = code.substring(part.ruleStart(), member).replaceFirst("(?s).*?([\\w$]*+)\\s*+\\.\\s*+$", "$1");
        Matcher pattern = Pattern.compile(Pattern.quote(word) + "\\s*+:\\s*+([\\w.]++)\\s*+\\(")
                .matcher(code);
        return pattern.find(part.ruleStart()) ? pattern.group(1) : word;
    }

    private Optional<MatchResult> said(Pattern pattern) {
        return pattern.matcher(complaint.message()).results().findFirst();
    }

    private List<MatchResult> words() {
        return DrlFile.WORD
                .matcher(code)
                .region(part.start(), part.end())
                .results()
                .toList();
    }

    private List<String> variables() {
        return BINDING.matcher(code)
                .region(part.ruleStart(), part.end())
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** Where the part says a name. Of several places, it is the one that goes on most like the generated code. */
    private int find(String name) {
        String java = complaint.java().replace("_this.", "").replaceAll("\\s+", "");
        Pattern word = Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])");
        Matcher later = word.matcher(code);
        return word.matcher(code)
                .region(part.start(), part.end())
                .results()
                .map(MatchResult::start)
                .max(Comparator.comparing((Integer at) -> likeness(at, java)).thenComparing(Comparator.reverseOrder()))
                .orElseGet(() -> later.find(part.start()) ? later.start() : part.start());
    }

    private int likeness(int at, String java) {
        String drl = file.text()
                .substring(at, Math.min(part.end(), at + 2 * java.length()))
                .replaceAll("\\s+", "");
        int same = 0;
        while (same < Math.min(drl.length(), java.length()) && drl.charAt(same) == java.charAt(same)) {
            same++;
        }
        return same;
    }
}
