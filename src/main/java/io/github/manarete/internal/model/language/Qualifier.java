package io.github.manarete.internal.model.language;

import io.github.manarete.fact.CardType;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a filter says of a noun, and what its negation says. Verbs are written to agree, as {@code <is|are>}. */
public record Qualifier(Voice yes, Voice no) {
    /** Where in a noun phrase some words stand, in order. */
    enum Slot {
        ADJECTIVE,
        SUBTYPE,
        CARD_TYPE,
        CONTROLLER,
        AFTER,
        ASIDE
    }

    /**
     * One way round.
     *
     * @param words within a noun phrase
     * @param predicate after a subject
     * @param whose for a controller, the word before a zone of theirs
     */
    record Voice(Slot slot, String words, String predicate, String whose) {
        Voice(Slot slot, String words, String predicate) {
            this(slot, words, predicate, "");
        }

        static Voice relative(String predicate) {
            return new Voice(Slot.AFTER, "that " + predicate, predicate);
        }
    }

    public static Qualifier adjective(String word) {
        return adjective(word, "non" + English.when(word.contains("-") || word.contains(" "), "-") + word);
    }

    public static Qualifier adjective(String word, String opposite) {
        return new Qualifier(
                new Voice(Slot.ADJECTIVE, word, "<is|are> " + word),
                new Voice(Slot.ADJECTIVE, opposite, "<is|are> not " + word));
    }

    public static Qualifier type(CardType type) {
        String word = English.word(type);
        return noun(Slot.CARD_TYPE, word + "<|s>", word, "non" + word);
    }

    public static Qualifier subtype(String word) {
        return noun(
                Slot.SUBTYPE,
                word,
                word,
                (Character.isLowerCase(word.codePoints().findFirst().orElse(0)) ? "non" : "non-") + word);
    }

    private static Qualifier noun(Slot slot, String words, String word, String opposite) {
        return new Qualifier(
                new Voice(slot, words, "<is|are> " + English.a(word)),
                new Voice(Slot.ADJECTIVE, opposite, "<is|are> not " + English.a(word)));
    }

    public static Qualifier with(String thing) {
        return new Qualifier(
                new Voice(Slot.AFTER, "with " + thing, "<has|have> " + thing),
                new Voice(Slot.AFTER, "without " + thing, "<does|do> not have " + thing));
    }

    /** Such as "attached to a land". */
    public static Qualifier being(String state) {
        return new Qualifier(
                new Voice(Slot.AFTER, state, "<is|are> " + state), Voice.relative("<is|are> not " + state));
    }

    public static Qualifier that(String predicate, String negated) {
        return new Qualifier(Voice.relative(predicate), Voice.relative(negated));
    }

    public static Qualifier among(NounPhrase others) {
        return new Qualifier(
                Voice.relative("<is|are> " + others.a()),
                new Voice(Slot.ASIDE, "(other than " + others.a() + ")", "<is|are> not " + others.a()));
    }

    public static Qualifier controlledBy(NounPhrase players) {
        String who = players.a();
        return new Qualifier(
                new Voice(
                        Slot.CONTROLLER,
                        "that " + who + " " + English.present("control", players.isYou()),
                        "<is|are> controlled by " + who,
                        whose(players)),
                players.isYou()
                        ? new Voice(
                                Slot.CONTROLLER,
                                "that an opponent controls",
                                "<is|are> controlled by an opponent",
                                NounPhrase.OPPONENTS)
                        : Voice.relative("<is|are> not controlled by " + who));
    }

    private static String whose(NounPhrase players) {
        String who = players.a();
        return players.isYou() ? "your" : who.equals("it") ? "its" : who + "'s";
    }

    public static Qualifier ownedBy(NounPhrase players) {
        String who = players.a();
        return new Qualifier(
                new Voice(
                        Slot.CONTROLLER,
                        "that " + who + " " + English.present("own", players.isYou()),
                        "<is|are> owned by " + who,
                        whose(players)),
                Voice.relative("<is|are> not owned by " + who));
    }

    /** Words that narrow a noun and have no opposite of their own. */
    public static Qualifier aside(String words) {
        return new Qualifier(
                new Voice(Slot.ASIDE, "(" + words + ")", "<counts|count> " + words),
                Voice.relative("<does|do> not count " + words));
    }

    /** A claim in which {@link NounPhrase#it} is the one described. */
    public static Qualifier suchThat(Claim claim) {
        return new Qualifier(about(claim.yes()), about(claim.no()));
    }

    private static Voice about(String claim) {
        if (claim.startsWith("it is ") && !claim.matches(".*( and | or |\\(|it is (not )?(the|your|day|night)).*")) {
            return Voice.relative("<is|are> " + claim.substring("it is ".length()));
        }
        if (claim.matches(".* (and|or) (it|its|there|the|you|this) .*")) {
            return new Voice(Slot.AFTER, "such that (" + claim + ")", "<is|are> such that (" + claim + ")");
        }
        if (claim.startsWith("its ")) {
            return new Voice(Slot.AFTER, "whose" + claim.substring("its".length()), "<is|are> such that " + claim);
        }
        return claim.startsWith("it has ")
                ? with(claim.substring("it has ".length())).yes
                : new Voice(Slot.AFTER, "such that " + claim, "<is|are> such that " + claim);
    }

    /** Any of several lists. What they all have is said once. */
    public static List<Qualifier> factored(List<List<Qualifier>> alternatives) {
        List<Qualifier> common = alternatives.stream()
                .limit(1)
                .flatMap(List::stream)
                .filter(each -> alternatives.stream().allMatch(other -> other.contains(each)))
                .toList();
        List<List<Qualifier>> rest = alternatives.stream()
                .map(all -> all.stream()
                        .filter(each -> !common.contains(each))
                        .distinct()
                        .toList())
                .toList();
        return rest.contains(List.of())
                ? List.of(anyOf(alternatives))
                : Stream.concat(common.stream(), Stream.of(anyOf(rest))).toList();
    }

    public static Qualifier anyOf(List<List<Qualifier>> alternatives) {
        if (alternatives.isEmpty()) {
            return allOf(List.of()).negated();
        }
        List<Qualifier> each = alternatives.stream().map(Qualifier::allOf).toList();
        List<Voice> denials = each.stream().map(Qualifier::no).toList();
        return new Qualifier(
                either(each.stream().map(Qualifier::yes).toList()),
                denials.stream().allMatch(voice -> voice.slot == Slot.ADJECTIVE)
                        ? new Voice(
                                Slot.ADJECTIVE,
                                denials.stream().map(Voice::words).collect(Collectors.joining(" ")),
                                predicates(denials, English::and))
                        : Voice.relative(predicates(denials, English::and)));
    }

    private static Voice either(List<Voice> voices) {
        Slot slot =
                voices.stream().map(Voice::slot).min(Comparator.naturalOrder()).orElseThrow();
        String predicate = predicates(voices, English::or);
        boolean nouns = voices.stream().allMatch(voice -> voice.slot == Slot.SUBTYPE || voice.slot == Slot.CARD_TYPE);
        return nouns || voices.stream().allMatch(voice -> voice.slot == Slot.ADJECTIVE && !voice.words.contains(" "))
                ? new Voice(slot, English.or(voices.stream().map(Voice::words).toList()), predicate)
                : Voice.relative(predicate);
    }

    /** Several as one, to be negated or said of a subject. */
    public static Qualifier allOf(List<Qualifier> all) {
        if (all.size() < 2) {
            return all.isEmpty() ? that("<is|are> anything", "<is|are> nothing") : all.get(0);
        }
        return new Qualifier(
                Voice.relative(predicates(all.stream().map(Qualifier::yes).toList(), English::and)),
                Voice.relative(predicates(all.stream().map(Qualifier::no).toList(), English::or)));
    }

    private static String predicates(List<Voice> voices, Function<List<String>, String> joining) {
        return joining.apply(voices.stream()
                .map(voice ->
                        voice.predicate.matches("(?s).* (and|or) <.*") ? "(" + voice.predicate + ")" : voice.predicate)
                .toList());
    }

    public Qualifier negated() {
        return new Qualifier(no, yes);
    }

    /** That one of these fits. */
    public Claim of(NounPhrase subject) {
        String claim = subject.a() + " " + English.agreeing(yes.predicate, subject.isYou());
        return subject.many()
                ? Claim.of(claim)
                : new Claim(claim, subject.a() + " " + English.agreeing(no.predicate, subject.isYou()));
    }
}
