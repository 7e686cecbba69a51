package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.fact.AgendaGroup;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/**
 * The strings in some DRL, by what they are for. Comments and the names of rules are left out.
 *
 * @param keywords those that are given to {@code keyword} or {@code keywords}, in lower case
 * @param inCards the others in rules of the {@code cards} group
 * @param inRules those in all other rules, in queries and in functions, but for those that begin a definition
 */
public record Literals(Set<String> keywords, Set<String> inCards, Set<String> inRules) {
    private static final Pattern STRING = Pattern.compile("\" *+\"|' *+'");
    private static final Pattern KEYWORDS = Pattern.compile("(?<![\\w$])keywords?\\s*+\\([\\s\",]*+\\)");
    private static final Pattern NO_MENTION = Pattern.compile("(?<![\\w$])(?:rule|extends|\\w+-group"
            + "|(?:card|defineLine|byRule|triggered|activated|continuous|replacement|asEnters)\\s*+\\()"
            + "\\s*+\" *+\"");

    static Literals of(List<Compiled> all) {
        Literals found = new Literals(new HashSet<>(), new HashSet<>(), new HashSet<>());
        all.forEach(compiled -> compiled.source().files().forEach(file -> found.add(file, compiled.rules())));
        return new Literals(Set.copyOf(found.keywords), Set.copyOf(found.inCards), Set.copyOf(found.inRules));
    }

    private void add(DrlFile file, List<RuleInfo> rules) {
        String code = file.code();
        BitSet defining = new BitSet();
        for (RuleInfo rule : rules) {
            if (rule.file().equals(file.name()) && rule.group().equals(AgendaGroup.CARDS.drlName())) {
                int start = file.text().indexOf(rule.source(), file.offsetOf(rule.line(), 0));
                defining.set(start, start + rule.source().length());
            }
        }
        BitSet ofKeywords = places(KEYWORDS, code);
        BitSet ignored = places(NO_MENTION, code);
        for (MatchResult string : STRING.matcher(code).results().toList()) {
            String text = unescaped(file.text().substring(string.start() + 1, string.end() - 1));
            if (ofKeywords.get(string.start())) {
                keywords.add(text.toLowerCase(Locale.ROOT));
            } else if (!text.isEmpty() && !ignored.get(string.start())) {
                (defining.get(string.start()) ? inCards : inRules).add(text);
            }
        }
    }

    static String unescaped(String text) {
        try {
            return StringEscapeUtils.unescapeJava(text);
        } catch (IllegalArgumentException e) {
            // DRL lets some strings, such as those in annotations, hold what Java would not.
            return text;
        }
    }

    private static BitSet places(Pattern pattern, String code) {
        BitSet places = new BitSet();
        pattern.matcher(code).results().forEach(match -> places.set(match.start(), match.end()));
        return places;
    }
}
