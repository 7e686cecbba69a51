package io.github.manarete.internal.model.language;

import io.github.manarete.fact.Zone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a selector is called. Every form but {@link #all} and {@link #every} is singular, so verbs agree with it. */
public sealed interface NounPhrase {
    /** The word before a zone of any opponent. */
    String OPPONENTS = "an opponent's";

    /** Any one of them, as a test or an event has it. */
    String a();

    /** All of them, as a subject. */
    String each();

    /** All of them, as what is acted on. */
    String every();

    /** All of them, as what is counted or chosen among. */
    String all();

    /** So many of them. */
    String counted(String number);

    boolean many();

    boolean players();

    /** Those of them that fit. */
    NounPhrase only(List<Qualifier> qualifiers);

    static NounPhrase you() {
        return player("you");
    }

    /** The one that a description is being tried on. */
    static NounPhrase it() {
        return one("it");
    }

    static NounPhrase one(String words) {
        return new Definite(words, false, false);
    }

    static NounPhrase player(String words) {
        return new Definite(words, false, true);
    }

    static NounPhrase several(String words) {
        return new Definite(words, true, false);
    }

    /** Whatever is of a kind, such as "player". */
    static NounPhrase any(String head) {
        return new Indefinite(head, null, List.of());
    }

    static NounPhrase in(Zone zone) {
        return zone == Zone.BATTLEFIELD || zone == Zone.STACK
                ? any(zone == Zone.STACK ? "spell" : "permanent")
                : new Indefinite("card", zone, List.of());
    }

    default boolean isYou() {
        return equals(you());
    }

    /** Each of them as the subject of a verb, which is given as it is after "you". */
    default String does(String verb) {
        return each() + " " + English.present(verb, isYou());
    }

    /** Something that each of them has. */
    default String possessive(String thing) {
        String owner = each();
        if (isYou() || equals(it())) {
            return (isYou() ? "your " : "its ") + thing;
        }
        return owner.split(" ", -1).length > 2 ? "the " + thing + " of " + owner : owner + "'s " + thing;
    }

    /** Something that is known, by a name or a label. */
    record Definite(String words, boolean many, boolean players) implements NounPhrase {
        @Override
        public String a() {
            return English.when(many, "any of ") + words;
        }

        @Override
        public String each() {
            return English.when(many, "each of ") + words;
        }

        @Override
        public String every() {
            return words;
        }

        @Override
        public String all() {
            return words;
        }

        @Override
        public String counted(String number) {
            return number + (number.endsWith(" of") ? " " : " of ") + words;
        }

        @Override
        public NounPhrase only(List<Qualifier> qualifiers) {
            String predicate = Qualifier.allOf(qualifiers).yes().predicate();
            return qualifiers.isEmpty()
                    ? this
                    : new Definite(
                            many
                                    ? words + " (only those that " + English.agreeing(predicate, true) + ")"
                                    : words + " (only if " + (isYou() ? "you " : "it ")
                                            + English.agreeing(predicate, isYou()) + ")",
                            many,
                            players);
        }
    }

    /** Whatever fits a description, perhaps in a zone. */
    record Indefinite(String head, @Nullable Zone zone, List<Qualifier> qualifiers) implements NounPhrase {
        @Override
        public String a() {
            return English.a(bare(false));
        }

        @Override
        public String each() {
            return "each " + bare(false);
        }

        @Override
        public String every() {
            return "every " + bare(false);
        }

        @Override
        public String all() {
            return bare(true);
        }

        @Override
        public String counted(String number) {
            return number + " " + bare(!number.equals("1") && !number.equals("up to 1"));
        }

        @Override
        public boolean many() {
            return true;
        }

        @Override
        public boolean players() {
            return head.equals("player");
        }

        @Override
        public NounPhrase only(List<Qualifier> more) {
            return new Indefinite(
                    head,
                    zone,
                    Stream.concat(qualifiers.stream(), more.stream()).distinct().toList());
        }

        private String bare(boolean plural) {
            List<Qualifier.Voice> voices = new ArrayList<>(qualifiers.stream()
                    .map(Qualifier::yes)
                    .sorted(Comparator.comparing(Qualifier.Voice::slot))
                    .toList());
            List<String> words = new ArrayList<>();
            boolean typed = false;
            while (!voices.isEmpty() && voices.get(0).slot().compareTo(Qualifier.Slot.CARD_TYPE) <= 0) {
                typed = voices.get(0).slot() == Qualifier.Slot.CARD_TYPE;
                words.add(voices.remove(0).words());
            }
            String noun = head.replace("ability", "abilit<y|ies>")
                    .replaceAll("(object|player|card|spell|permanent|source|token)\\b", "$1<|s>");
            String whose = voices.isEmpty() ? "" : voices.get(0).whose();
            if (typed && head.equals("permanent")) {
                // A card type alone means a permanent (109.2).
                noun = words.remove(words.size() - 1);
            } else if (players() && !whose.isEmpty()) {
                String who = voices.remove(0).predicate().replace("controlled by ", "");
                noun = whose.equals(OPPONENTS) ? "opponent<|s>" : noun + " who " + who;
            } else if (zone != null) {
                noun += " "
                        + (English.owned(zone) && !whose.isEmpty()
                                ? "in " + voices.remove(0).whose() + " " + zone.word()
                                : English.in(zone));
            }
            words.replaceAll(word -> English.agreeing(word, false));
            words.add(noun);
            for (int place = 0; place < voices.size(); place++) {
                boolean follows = place > 0
                        && voices.get(place - 1).slot() == Qualifier.Slot.AFTER
                        && voices.get(place).slot() == Qualifier.Slot.AFTER;
                words.add(English.when(
                                follows
                                        || (place > 0
                                                && voices.get(place).words().startsWith("that ")),
                                "and ")
                        + voices.get(place).words());
            }
            return English.agreeing(String.join(" ", words), plural);
        }
    }

    /** All that any of several phrases means. */
    record Coordinated(List<NounPhrase> parts) implements NounPhrase {
        private List<String> map(Function<NounPhrase, String> form) {
            return parts.isEmpty()
                    ? List.of("nothing")
                    : parts.stream().map(form).toList();
        }

        @Override
        public String a() {
            return English.or(map(NounPhrase::a));
        }

        @Override
        public String each() {
            return parts.stream().allMatch(Definite.class::isInstance)
                    ? "each of " + all()
                    : "each of (" + every() + ")";
        }

        @Override
        public String every() {
            return English.and(map(NounPhrase::every));
        }

        @Override
        public String all() {
            return English.and(map(NounPhrase::all));
        }

        @Override
        public String counted(String number) {
            return number.equals("1") ? a() : number + " among " + all();
        }

        @Override
        public boolean many() {
            return true;
        }

        @Override
        public boolean players() {
            return parts.stream().allMatch(NounPhrase::players);
        }

        @Override
        public NounPhrase only(List<Qualifier> qualifiers) {
            return new Coordinated(
                    parts.stream().map(part -> part.only(qualifiers)).toList());
        }
    }
}
