package io.github.manarete.internal.cards.text;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Supertype;
import io.github.manarete.internal.cards.data.TypedMana;
import io.github.manarete.internal.cards.text.bind.DefinedWords;
import io.github.manarete.internal.cards.text.bind.Face;
import io.github.manarete.internal.cards.text.parse.Paragraph;
import io.github.manarete.internal.cards.text.terms.TypeWord;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Puts a designer's text into Oracle's words, where it can mean only one thing. */
final class Rewording {
    /** Longer than any paragraph that the grammar takes. It bounds the time that the patterns need. */
    static final int LONGEST = 2_000;

    private static final Rewrites LAYOUTS = Rewrites.load("plain-layouts.txt");
    private static final Rewrites PLAIN = Rewrites.load("plain-wordings.txt");
    private static final Pattern LETTERS = Pattern.compile("(?<![{/\\p{L}])\\p{L}{2,}+");
    private static final Pattern SENTENCE_START = Pattern.compile("(?:^|(?<=[.:•—] ))\\p{Ll}");
    private static final Pattern SENTENCE_END = Pattern.compile("\\. (?=[^\"]*+(?:\"[^\"]*+\"[^\"]*+)*+$)");
    private static final Pattern ACTIVATED = Pattern.compile("\\{[^.:\"]*+:.*");
    private static final Pattern COLORED_MANA = Pattern.compile(
            "(?i)(?<=\\badds? )(an?|one|two|three|[1-3]) (white|blue|black|red|green|colorless)(?: mana)?\\b");

    private static final String DOES =
            "(?= (?:enters|comes|leaves|dies|attacks|blocks|deals|gets|gains|has|becomes)\\b)";

    /** Subtypes that are also everyday words of rules text. */
    private static final Set<String> EVERYDAY = Set.of("plan", "will", "mine", "class", "case", "room", "role", "time");

    private final Phrasebook phrasebook;
    private final Characteristics printed;
    private final DefinedWords words;
    private final boolean spell;

    /**
     * One paragraph.
     *
     * @param written as the designer has it, which names its abilities
     * @param meant what the grammar reads
     */
    record Draft(String written, String meant) {}

    Rewording(Phrasebook phrasebook, Characteristics printed, DefinedWords words) {
        this.phrasebook = phrasebook;
        this.printed = printed;
        this.words = words;
        this.spell = new Face(printed, List.of(), words).instantOrSorcery();
    }

    /** @param understood whether the grammar reads a paragraph as it is, so that it is left alone */
    List<Draft> of(String text, Predicate<String> understood) {
        List<String> written = RulesText.paragraphs(text, words.abilityWords());
        List<String> tidy = text.lines().anyMatch(line -> line.length() > LONGEST)
                ? written
                : RulesText.paragraphs(laidOut(text), words.abilityWords());
        List<Draft> drafts = new ArrayList<>();
        for (int place = 0; place < tidy.size(); place++) {
            String paragraph = tidy.get(place);
            List<String> meant = understood.test(paragraph) || paragraph.length() > LONGEST
                    ? List.of(paragraph)
                    : abilities(reworded(paragraph));
            if (meant.size() == 1) {
                drafts.add(new Draft(written.size() == tidy.size() ? written.get(place) : paragraph, meant.get(0)));
            } else {
                meant.forEach(each -> drafts.add(new Draft(each, each)));
            }
        }
        return drafts;
    }

    /** Where nothing is chosen, bullets only list abilities. */
    private String laidOut(String text) {
        String tidy = LAYOUTS.apply(TypedMana.unbracketed(text), spell);
        return Spelling.fold(tidy).matches("(?s).*(?:choose|—\\s+•).*") ? tidy : tidy.replaceAll("(?m)^• ", "");
    }

    private String reworded(String paragraph) {
        String text = withoutLastName(anonymous(paragraph, printed.name()));
        text = TypedMana.inText(text, printed.typeLine().types().contains(CardType.PLANESWALKER));
        text = COLORED_MANA.matcher(text).replaceAll(Rewording::symbols);
        String cased = text;
        text = PLAIN.apply(LETTERS.matcher(text).replaceAll(word -> inItsCase(word, cased)), spell);
        text = capitalized(withTokens(text));
        // The grammar finds the name by its words, in text whose apostrophes are straight.
        return text.replace("~", printed.name().matches(".*[’()\"].*") ? "this card" : printed.name());
    }

    /** "Whenever Ysa attacks" on Tidecaller Ysa. Within a sentence, a capital that is no type's marks a name. */
    private String withoutLastName(String text) {
        String last = StringUtils.substringAfterLast(printed.name(), " ");
        boolean name = printed.typeLine().supertypes().contains(Supertype.LEGENDARY)
                && last.matches("\\p{Lu}\\p{Ll}{2,}")
                && TypeWord.of(last) == null
                && !words.index().subtypes().containsKey(last)
                && !words.glossary().terms().tokens().containsKey(last);
        return name ? text.replaceAll("(?<=(?i:\\b(?:when|whenever|if|as) )|, )" + last + DOES, "~") : text;
    }

    /** "Create a Pearl", where DRL defines that token. */
    private String withTokens(String text) {
        String result = text;
        for (String token : words.glossary().terms().tokens().keySet()) {
            result = result.replaceAll(
                    "(?i)\\b(?:create|make)(s? \\w+ " + Pattern.quote(token) + ")(s?)(?=[.,]|$| and | for )",
                    "create$1 token$2");
        }
        return result;
    }

    /** With {@code ~} for the name, so that no word of it is changed. A name of several words may be in any case. */
    static String anonymous(String text, String name) {
        String pattern = (name.contains(" ") ? "(?i)" : "") + "(?<!\\w)" + Pattern.quote(name.replace('’', '\''));
        return name.isEmpty() ? text : text.replaceAll(pattern + "(?!\\w)", "~");
    }

    static String capitalized(String text) {
        return SENTENCE_START.matcher(text).replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
    }

    private static String symbols(MatchResult mana) {
        String count = mana.group(1).toLowerCase(Locale.ROOT);
        String color = mana.group(2).toUpperCase(Locale.ROOT);
        return ("{" + (color.equals("BLUE") ? 'U' : color.charAt(0)) + "}")
                .repeat(count.matches("two|2") ? 2 : count.matches("three|3") ? 3 : 1);
    }

    /** The grammar tells a subtype by its capital. */
    private String inItsCase(MatchResult word, String text) {
        String lower = word.group().toLowerCase(Locale.ROOT);
        String capital = StringUtils.capitalize(lower);
        TypeWord type = TypeWord.of(capital);
        boolean subtype = type == null
                ? words.glossary().subtypes().added().stream()
                        .anyMatch(added ->
                                added.name().equals(capital) || added.plurals().contains(capital))
                : type.subtype() && !Subtypes.belongsTo(type.singular(), CardType.PLANESWALKER);
        return subtype && !EVERYDAY.contains(lower) && !text.startsWith(" counter", word.end())
                ? capital
                : word.group();
    }

    /** Keywords before the rest, and a keyword with a cost or an activated ability after it, are paragraphs. */
    private List<String> abilities(String text) {
        List<String> paragraphs = new ArrayList<>();
        boolean open = false;
        for (String sentence : SENTENCE_END.split(text)) {
            Optional<String> keywords = open && !sentence.contains("{") ? Optional.empty() : asKeywords(sentence);
            if (keywords.isPresent()
                    || !open
                    || (!spell && ACTIVATED.matcher(sentence).matches())) {
                paragraphs.add(keywords.orElse(sentence));
                open = keywords.isEmpty();
            } else {
                paragraphs.add(paragraphs.remove(paragraphs.size() - 1) + ". " + sentence);
            }
        }
        if (reads(text)) {
            return List.of(text);
        }
        // Some wordings are known only at the start of a paragraph.
        return paragraphs.stream()
                .map(each -> stopped(paragraphs.size() > 1 && !reads(each) ? reworded(each) : each))
                .toList();
    }

    private Optional<String> asKeywords(String sentence) {
        String bare = StringUtils.stripEnd(sentence, ".,; ");
        return Stream.of(
                        bare,
                        bare.replaceAll(",? and | ?/ ?(?![^{]*})", ", "),
                        bare.replaceAll("(?i) (?!strike)", ", "))
                .distinct()
                .filter(text -> paragraph(text)
                        .as(phrasebook.line())
                        .filter(all -> !all.isEmpty()
                                && all.stream().noneMatch(each -> each.keyword().isEmpty()))
                        .isPresent())
                .findFirst();
    }

    /** A few words that are no sentence may be a keyword that is not known, which takes no full stop. */
    private String stopped(String text) {
        if (text.endsWith(".") || text.endsWith(".\"") || reads(text)) {
            return text;
        }
        String stopped = text.endsWith("\"") ? StringUtils.chop(text) + ".\"" : StringUtils.stripEnd(text, ",;") + ".";
        return text.split(" ", -1).length > 3 || reads(stopped) ? stopped : text;
    }

    boolean reads(String text) {
        Paragraph paragraph = paragraph(text);
        return paragraph.as(phrasebook.line()).isPresent()
                || (spell && paragraph.as(phrasebook.spell()).isPresent());
    }

    private Paragraph paragraph(String text) {
        return new Paragraph(new Face(printed, List.of(text), words), text);
    }
}
