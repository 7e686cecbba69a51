package io.github.manarete.internal.cards.data;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Mana as people type it, such as {@code 2W} or {@code (2)(W)}. What could mean two things is left as it is. */
public final class TypedMana {
    private static final String ONE = "(?:[2CH]/[WUBRG]|[WUBRG](?:/[WUBRG])?(?:/P)?|[CXSTQE]|\\d{1,7})";
    private static final Pattern SYMBOL = Pattern.compile(ONE);
    private static final Pattern RUN = Pattern.compile(ONE + "{1,20}+");
    private static final Pattern BRACED = Pattern.compile("(?:\\{" + ONE + "})*+");
    private static final Pattern PART =
            Pattern.compile("\\{([^{}]*+)}|\\(([^()]*+)\\)|\\[([^\\[\\]]*+)]|([\\w/]++)|\\S");
    private static final Pattern IN_BRACKETS =
            Pattern.compile("(?<![a-z](?=.s))[(\\[{](" + ONE + "{1,20}+|tap)[)\\]}]", Pattern.CASE_INSENSITIVE);

    /** Words such as "Burst" are spelt with the letters of symbols too. */
    private static final Pattern NO_WORD =
            Pattern.compile("(?:\\{[^{}]*+}|(?i:tap|untap|and|\\d[wubrgc]*+t?+|[wubrgcxtq](?![a-z])|([wubrg])\\1++)"
                    + "|[XWUBRGC]++T?+(?![a-zA-Z])|P|\\W)++");

    /** Some write a hybrid symbol so, and some two symbols. */
    private static final Pattern TWO_COLORS = Pattern.compile("([WUBRG])(?!\\1)[WUBRGP]");

    private static final Pattern COLORED = Pattern.compile(
            "(?<![\\w{/+'-])(?<!(?i:adds? )(?=\\d))(?=[\\dX/]*+[WUBRGC])" + ONE + "{1,20}+(?![\\w}/'-])");
    private static final Pattern AFTER_A_VERB =
            Pattern.compile("(?i)(?<=\\b(?:adds?|pays?|equip|kicker|flashback|cycling|ward) |} or )"
                    + "(?<!adds? (?=\\d))\\d?[wubrgc]{1,6}\\b");
    private static final Pattern GENERIC =
            Pattern.compile("(?i)(?<=\\bpays? )(?:\\d++|X)(?=[.,:]|$| to | for | rather )"
                    + "|(?<=\\bcosts? )(?:\\d++|X)(?= less| more)"
                    + "|(?<=(?:\\b(?:equip|ward|flashback|disguise|echo|buyback|entwine|unearth|madness"
                    + "|evoke|dash|foretell|plot|fortify|reconfigure|bestow|ninjutsu|upkeep|embalm|eternalize"
                    + "|outlast|level up)|cycling|kicker|morph) )"
                    + "(?:\\d++|X)(?=[.,]|$| \\()");
    private static final Pattern BEFORE_A_COLON = Pattern.compile("(?m)(?:^|(?<=\"|\\. |— ))[^:.\"—\\n]{1,120}+(?=:)");
    private static final Pattern COST_PART = Pattern.compile("(?<=^|, ?)[^, +-][^,]*+");

    private TypedMana() {}

    /** A mana cost with braces around each symbol, or the text as it is if it is none. */
    public static String cost(String typed) {
        if (BRACED.matcher(typed).matches()) {
            return typed;
        }
        List<MatchResult> parts =
                PART.matcher(typed.toUpperCase(Locale.ROOT)).results().toList();
        StringBuilder cost = new StringBuilder();
        for (MatchResult part : parts) {
            boolean bare = part.group(4) != null;
            String run = StringUtils.firstNonEmpty(part.group(1), part.group(2), part.group(3), part.group(4), "?");
            boolean several = !bare && !SYMBOL.matcher(run).matches();
            if (!RUN.matcher(run).matches()
                    || (several && (parts.size() > 1 || TWO_COLORS.matcher(run).matches()))) {
                return typed;
            }
            cost.append(symbols(run));
        }
        return cost.toString();
    }

    /** Each symbol of a run in braces. Magic Set Editor writes Phyrexian mana as {@code H/W}. */
    static String symbols(String run) {
        return SYMBOL.matcher(run.toUpperCase(Locale.ROOT))
                .replaceAll(symbol -> "{"
                        + (symbol.group().startsWith("H") ? symbol.group().charAt(2) + "/P" : symbol.group()) + "}");
    }

    /** Rules text with braces for the other brackets around symbols, which could be taken for reminder text. */
    public static String unbracketed(String text) {
        return IN_BRACKETS.matcher(text).replaceAll(found -> {
            String run = found.group(1).toUpperCase(Locale.ROOT);
            boolean word = run.length() > 1 && !NO_WORD.matcher(found.group(1)).matches();
            return word || TWO_COLORS.matcher(run).matches() ? found.group() : run.equals("TAP") ? "{T}" : symbols(run);
        });
    }

    /** Rules text with braces around the mana and tap symbols. A planeswalker's bare number is a loyalty cost. */
    public static String inText(String text, boolean planeswalker) {
        String braced = BEFORE_A_COLON
                .matcher(unbracketed(text))
                .replaceAll(
                        cost -> Matcher.quoteReplacement(planeswalker ? cost.group() : activationCost(cost.group())));
        for (Pattern bare : List.of(COLORED, AFTER_A_VERB, GENERIC)) {
            braced = bare.matcher(braced).replaceAll(run -> symbols(run.group()));
        }
        return braced;
    }

    private static String activationCost(String cost) {
        return COST_PART.matcher(cost).replaceAll(part -> {
            String words =
                    part.group().toUpperCase(Locale.ROOT).replace("UNTAP", "Q").replace("TAP", "T");
            String braced = cost(words.replace(" AND ", " ").replaceAll("[+&]", " "));
            return BRACED.matcher(braced).matches()
                            && !braced.isEmpty()
                            && NO_WORD.matcher(part.group()).matches()
                    ? braced.replaceFirst("(?<=})(?=\\{[TQ]})|(?<=\\{[TQ]})(?=\\{)", ", ")
                    : Matcher.quoteReplacement(part.group());
        });
    }
}
