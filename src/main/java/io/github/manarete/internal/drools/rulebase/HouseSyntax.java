package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.attempt.StateBasedCheck;
import io.github.manarete.internal.drools.rulebase.RuleInfo.Role;
import io.github.manarete.internal.drools.rulebase.RuleInfo.Target;
import io.github.manarete.internal.files.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.util.StringUtils;

/**
 * Reads what a rule says of the built-in ones. It reads the text, since Drools keeps one annotation of each name, and
 * not where its values stand.
 *
 * @param code the file's {@link DrlFile#code()}
 */
record HouseSyntax(ParsedFile parsed, RuleDescr rule, String code) {
    static final String REPLACES = "replaces";
    static final String DISABLES = "disables";

    private static final Pattern ANNOTATION =
            Pattern.compile("@\\s*+(\\w++)(?:\\s*+\\(([^)]*+)\\))?|\\b(?:when|then)\\b");
    private static final Pattern VALUE = Pattern.compile("\" *+\"|' *+'|[^\\s,{}\\[\\]\"']++");
    private static final Pattern LIKE_REPLACES =
            Pattern.compile("(?i)replac(?:es?|ing)|overrides?|overrules?|instead_?of");
    private static final Pattern LIKE_DISABLES = Pattern.compile("(?i)disable[sd]?|(?:switch(?:es)?|turns?)_?off");

    /** @throws InputException for an annotation that is nearly one of the two, or that names nothing */
    List<Target> targets() {
        List<Target> targets = new ArrayList<>();
        Matcher annotation = ANNOTATION.matcher(code).region(parsed.startOf(rule), parsed.endOf(rule));
        while (!parsed.file().builtIn() && annotation.find() && annotation.group(1) != null) {
            String word = annotation.group(1);
            boolean replaced = LIKE_REPLACES.matcher(word).matches();
            if (replaced || LIKE_DISABLES.matcher(word).matches()) {
                String meant = replaced ? REPLACES : DISABLES;
                if (!word.equals(meant)) {
                    throw parsed.file()
                            .error(annotation.start(), "unknown annotation @" + word, "Did you mean @" + meant + "?");
                }
                targets.addAll(valuesOf(annotation, replaced));
            }
        }
        if (!targets.isEmpty() && !empty() && targets.stream().noneMatch(Target::replaced)) {
            throw parsed.file()
                    .error(
                            parsed.startOf(rule),
                            "a rule that only @disables has no conditions and no consequence",
                            "Leave \"when\" and \"then\" empty, or write @replaces to put it in the other's place.");
        }
        return targets;
    }

    private List<Target> valuesOf(Matcher annotation, boolean replaced) {
        DrlFile file = parsed.file();
        List<Target> targets = new ArrayList<>();
        if (annotation.group(2) != null) {
            Matcher value = VALUE.matcher(code).region(annotation.start(2), annotation.end(2));
            while (value.find()) {
                String written = file.text().substring(value.start(), value.end());
                boolean quoted = written.startsWith("\"") || written.startsWith("'");
                String text = quoted ? StringUtils.unescapeJava(written.substring(1, written.length() - 1)) : written;
                targets.add(new Target(text, replaced, file.lineOf(value.start()), file.columnOf(value.start())));
            }
        }
        if (targets.isEmpty()) {
            throw file.error(
                    annotation.start(),
                    "@" + annotation.group(1) + " names no rule",
                    "Give a built-in rule's name or number in quotes. \"manarete rules\" lists them.");
        }
        return targets;
    }

    /** Whether it has no conditions and no consequence. */
    boolean empty() {
        return (rule.getLhs() == null || rule.getLhs().getDescrs().isEmpty())
                && DrlText.code(Objects.toString(rule.getConsequence(), "")).isBlank();
    }

    /** @param keyed whether it picks out an ability by its key */
    Role role(String group, List<Target> targets, boolean keyed) {
        if (!targets.isEmpty() && empty()) {
            return Role.SWITCH;
        }
        if (parsed.file().driver() || (parsed.file().builtIn() && rule.hasAnnotation("essential"))) {
            return Role.ESSENTIAL;
        }
        return keyed || group.equals(AgendaGroup.CARDS.drlName()) || needs(rule, Ability.class) ? Role.CARD : Role.GAME;
    }

    /** Readies a user's rule for Drools, which has no use for the two annotations, and would evaluate them. */
    static void prepare(RuleDescr rule, boolean declaresTypes) {
        rule.getAnnotations().removeIf(each -> List.of(REPLACES, DISABLES).contains(each.getName()));
        if (rule.getConsequence() == null) {
            rule.setConsequence("");
        }
        boolean stateBased = Stream.of("ruleflow-group", "agenda-group")
                .map(rule.getAttributes()::get)
                .anyMatch(group -> group != null && group.getValue().strip().equals(AgendaGroup.STATE_BASED.drlName()));
        // Without it, a rule would fire once when its facts change, and not at each check. One that keeps facts of
        // its own may count on that.
        if (stateBased && !declaresTypes && !needs(rule, StateBasedCheck.class)) {
            PatternDescr check = new PatternDescr(StateBasedCheck.class.getName());
            check.setResource(rule.getResource());
            rule.getLhs().insertDescr(0, check);
        }
    }

    /** Whether it has a pattern of this type that is not under a {@code not}. */
    private static boolean needs(RuleDescr rule, Class<?> type) {
        return rule.getLhs() != null
                && rule.getLhs().getDescrs().stream()
                        .filter(condition -> !(condition instanceof NotDescr))
                        .flatMap(RulePart::patternsIn)
                        .map(PatternDescr::getObjectType)
                        .anyMatch(name -> name.equals(type.getSimpleName()) || name.equals(type.getName()));
    }
}
