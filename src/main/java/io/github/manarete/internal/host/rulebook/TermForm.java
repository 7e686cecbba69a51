package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.KeywordValues;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.internal.cards.text.parse.Inflection;
import io.github.manarete.internal.model.state.DefinedTerms;
import io.github.manarete.internal.model.state.DefinedTerms.Party;
import io.github.manarete.internal.model.state.KeywordReferences;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The name of a keyword or keyword action, taken apart: "Kindle N", "Ebb [cost]", "[creature] smolder". */
record TermForm(String words, boolean numbered, boolean costed, Party party) {
    static final String WORDS = "\\p{L}[\\p{L}'’-]*+(?: (?!N\\b)[\\p{L}'’]++[\\p{L}'’-]*+)*+!?";

    private static final Pattern KEYWORD = Pattern.compile("(" + WORDS + ")( N)?((?: ?[—-] ?| )\\[cost])?");
    private static final Pattern ACTION =
            Pattern.compile("(\\[(?:permanent|creature)] )?(" + WORDS + ")( \\[(?:permanent|creature|player)])?( N)?");
    private static final Pattern SLOT = Pattern.compile("\\bN\\b|\\[\\w++]");

    static TermForm ofKeyword(TermSite site) {
        Matcher parts = KEYWORD.matcher(site.name());
        if (!parts.matches() || parts.group(1).endsWith(" X")) {
            throw site.error(
                    '"' + site.name() + "\" is no name for a keyword",
                    "Write it like \"Kindle\", \"Kindle N\", \"Kindle [cost]\" or \"Kindle N—[cost]\".");
        }
        return new TermForm(parts.group(1), parts.group(2) != null, parts.group(3) != null, Party.NONE);
    }

    /** Whether a keyword's name says that it has a number or cost. */
    static boolean hasValues(String name) {
        return SLOT.matcher(name).find();
    }

    static TermForm ofAction(TermSite site) {
        Matcher parts = ACTION.matcher(site.name());
        if (!parts.matches() || parts.group(2).endsWith(" X") || (parts.group(1) != null && parts.group(3) != null)) {
            throw site.error(
                    '"' + site.name() + "\" is no name for a keyword action",
                    "Write it like \"Scorch\", \"Scorch N\", \"Scorch [creature]\", \"Scorch [player]\" or"
                            + " \"[creature] smolder\".");
        }
        String words = parts.group(2).toLowerCase(Locale.ROOT).replace('’', '\'');
        if (Inflection.looksPlural(words.split(" ", 2)[0])) {
            throw site.error(
                    '"' + site.name() + "\" does not begin with the plain form of a verb",
                    "Write \"smolder\" and not \"smolders\". Cards may then use either.");
        }
        Party to = " [player]".equals(parts.group(3)) ? Party.DONE_TO_PLAYER : Party.DONE_TO_PERMANENT;
        Party party = parts.group(1) != null ? Party.DONE_BY_PERMANENT : parts.group(3) == null ? Party.NONE : to;
        return new TermForm(words, parts.group(4) != null, false, party);
    }

    String id() {
        return KeywordReferences.id(words);
    }

    boolean plain() {
        return !numbered && !costed;
    }

    /** A value that the name does not have would be read as 0, and one that the text leaves out would be ignored. */
    void checkText(TermSite site, String text) {
        if (text.isBlank()) {
            throw site.error(id() + " has no rules text", "Write what it means, as on a card.");
        }
        SLOT.matcher(text).results().map(slot -> slot.group()).forEach(slot -> {
            if (SLOT.matcher(site.name()).results().noneMatch(own -> own.group().equals(slot))) {
                throw site.error(
                        "the text of " + id() + " has " + slot + ", but its name does not",
                        "A name has N, [cost], [permanent], [creature] or [player] where a card gives one.");
            }
        });
        List<String> used =
                SLOT.matcher(text).results().map(slot -> slot.group()).toList();
        if ((numbered && !used.contains("N")) || (costed && !used.contains("[cost]"))) {
            String slot = numbered && !used.contains("N") ? "N" : "[cost]";
            throw site.error(
                    "the name of " + id() + " has " + slot + ", but its text does not",
                    "Write " + slot + " in the text where it belongs.");
        }
    }

    /** A keyword as a card prints it, by which a scenario names its abilities. */
    String label(KeywordValues values) {
        String number = values.amount() instanceof Amount.Fixed fixed ? Integer.toString(fixed.number()) : "X";
        boolean mana = costed
                && (values.cost().others().isEmpty() || !values.cost().mana().equals(ManaCost.ZERO));
        return words
                + (numbered ? " " + number : "")
                + (mana ? (numbered ? "—" : " ") + values.cost().mana() : "");
    }

    DefinedTerms.Action action(Function<KeywordValues, Effect> meaning) {
        // Only stress tells whether a last consonant is doubled, as in "zapped".
        List<String> past = List.of(
                Inflection.ofFirstWord(id(), Inflection::withEd),
                Inflection.ofFirstWord(id(), verb -> verb + verb.charAt(verb.length() - 1) + "ed"));
        return new DefinedTerms.Action(
                id(), Inflection.ofFirstWord(id(), Inflection::withS), past, numbered, party, meaning);
    }

    /** A line that uses the keyword. */
    String asKeyword() {
        return StringUtils.capitalize(words) + (numbered ? " 2" : "") + (!costed ? "" : numbered ? "—{1}" : " {1}");
    }

    /** A sentence that uses the action. */
    String asAction() {
        String rest = (numbered ? " 2" : "") + ".";
        String verb = StringUtils.capitalize(words);
        return switch (party) {
            case NONE -> verb + rest;
            case DONE_BY_PERMANENT -> "Target creature " + Inflection.ofFirstWord(words, Inflection::withS) + rest;
            case DONE_TO_PERMANENT -> verb + " target creature" + rest;
            case DONE_TO_PLAYER -> verb + " target player" + rest;
        };
    }
}
