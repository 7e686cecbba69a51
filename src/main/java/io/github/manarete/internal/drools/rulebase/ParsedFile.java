package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.drools.rulebase.RuleInfo.AbilityKey;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsParserException;
import org.drools.drl.parser.ParserError;
import org.drools.io.ByteArrayResource;
import org.drools.util.StringUtils;
import org.kie.api.io.Resource;

/** A file's syntax tree. Drools changes the tree as it compiles, so it serves once. */
record ParsedFile(DrlFile file, PackageDescr tree) {
    static final String MAIN_GROUP = "MAIN";

    private static final List<String> GROUPS =
            Stream.of(AgendaGroup.values()).map(AgendaGroup::drlName).toList();
    private static final Pattern CR_NUMBER = Pattern.compile("[^\\s\",;{}\\[\\]]+");
    private static final Pattern STRING = Pattern.compile("\" *+\"|' *+'");
    private static final Pattern KEY_COMPARISON = Pattern.compile(
            "(?<![\\w$])key(?:\\(\\))?\\s*+(?:[=!]=\\s*+(?:\" *+\"|' *+')(?!\\s*+\\+)|(?:not\\s++)?in\\s*+\\([\\s\"',]*+\\))"
                    + "|\" *+\"\\s*+[=!]=\\s*+(?:[\\w$]++\\.)*+key\\b");

    /** Parses the file, or throws the first syntax error in it. */
    static ParsedFile of(DrlFile file) {
        SyntaxErrors errors = new SyntaxErrors(file);
        errors.checkNesting();
        // Drools puts the path between quotes in Java just as it is.
        Resource resource =
                new ByteArrayResource(new byte[] {0}).setSourcePath(StringEscapeUtils.escapeJava(file.name()));
        DrlParser parser = new DrlParser();
        try {
            PackageDescr tree = parser.parse(resource, ConditionBrackets.thinned(file));
            if (parser.hasErrors()) {
                throw errors.stoppedAt(
                        parser.getErrors().get(0) instanceof ParserError error && error.getRow() > 0
                                ? file.offsetOf(error.getRow(), error.getCol())
                                : file.text().length());
            }
            tree.setResource(resource);
            return new ParsedFile(file, tree);
        } catch (DroolsParserException | StackOverflowError e) {
            throw new InputException(file.name(), 0, 0, "cannot parse this file", "Split its longest expression.", e);
        }
    }

    /** The rules, without the queries. Throws if one could never fire because of its group. */
    List<RuleInfo> rules() {
        String code = file.code();
        return tree.getRules().stream()
                .filter(RuleDescr::isRule)
                .map(rule -> describe(rule, code))
                .toList();
    }

    private RuleInfo describe(RuleDescr rule, String code) {
        HouseSyntax house = new HouseSyntax(this, rule, code);
        List<RuleInfo.Target> targets = house.targets();
        String group = groupOf(rule, !targets.isEmpty() && house.empty());
        List<AbilityKey> keys = keysOf(rule, code);
        return new RuleInfo(
                rule.getName(),
                group,
                crOf(rule),
                file.name(),
                file.lineOf(startOf(rule)),
                file.builtIn(),
                file.text().substring(startOf(rule), endOf(rule)),
                keys,
                house.role(group, targets, !keys.isEmpty()),
                targets);
    }

    int startOf(RuleDescr rule) {
        return rule.getStartCharacter();
    }

    int endOf(RuleDescr rule) {
        return Math.min(rule.getEndCharacter(), file.text().length());
    }

    static List<String> crOf(RuleDescr rule) {
        AnnotationDescr cr = rule.getAnnotation("cr");
        Object value = cr == null ? null : cr.getValue();
        String text = value instanceof Object[] values ? List.of(values).toString() : String.valueOf(value);
        return value == null
                ? List.of()
                : CR_NUMBER.matcher(text).results().map(MatchResult::group).toList();
    }

    private String groupOf(RuleDescr rule, boolean optional) {
        String group = MAIN_GROUP;
        for (String spelling : List.of("ruleflow-group", "agenda-group")) {
            AttributeDescr attribute = rule.getAttributes().get(spelling);
            if (attribute != null) {
                group = attribute.getValue().strip();
                if (!GROUPS.contains(group)) {
                    throw file.error(
                            file.code()
                                            .indexOf(
                                                    '"',
                                                    file.code()
                                                            .indexOf(
                                                                    spelling,
                                                                    Math.min(
                                                                            attribute.getStartCharacter(),
                                                                            startOf(rule))))
                                    + 1,
                            "unknown agenda group \"" + group + "\"",
                            Spelling.hint(group, GROUPS, "The groups are " + String.join(", ", GROUPS) + "."));
                }
            }
        }
        if (group.equals(MAIN_GROUP) && !file.driver() && !optional) {
            throw file.error(
                    startOf(rule),
                    "the rule \"" + rule.getName() + "\" has no agenda group",
                    "Add ruleflow-group \"...\" before \"when\", with one of " + String.join(", ", GROUPS) + ".");
        }
        return group;
    }

    private List<AbilityKey> keysOf(RuleDescr rule, String code) {
        List<AbilityKey> keys = new ArrayList<>();
        Matcher comparison = KEY_COMPARISON.matcher(code).region(startOf(rule), endOf(rule));
        while (comparison.find()) {
            Matcher string = STRING.matcher(code).region(comparison.start(), comparison.end());
            while (string.find()) {
                String key = StringUtils.unescapeJava(file.text().substring(string.start() + 1, string.end() - 1));
                keys.add(new AbilityKey(key, file.lineOf(string.start()), file.columnOf(string.start() + 1)));
            }
        }
        return keys;
    }
}
