package io.github.manarete.internal.model.language;

import java.util.HashMap;
import java.util.Map;

/**
 * An event in words, and who plays which part in it.
 *
 * @param predicate as it is after "you"
 * @param amount what "that much" means
 * @param leaving whether its object is seen as it was just before it left its zone (603.10a)
 */
public record Occurrence(
        Participant subject, String predicate, Map<Part, NounPhrase> parts, String amount, boolean leaving) {
    /** What a selector can ask of an event. */
    public enum Part {
        OBJECT,
        PLAYER,
        /** The source of damage, the attacker that is blocked, or what targets. */
        OTHER,
        /** What is dealt damage or attacked. */
        RECIPIENT
    }

    /** Something that an event is about, with a label that shows only if anything refers to it. */
    public record Participant(NounPhrase noun, NounPhrase label) {
        @Override
        public String toString() {
            return noun.a() + declaration();
        }

        /** Its label, to follow its noun. */
        public String declaration() {
            return English.when(!label.equals(noun), Tags.declaring(label));
        }
    }

    public static Occurrence of(Participant subject, String predicate) {
        return new Occurrence(subject, predicate, Map.of(), "the amount of that event", false)
                .as(subject.noun.players() ? Part.PLAYER : Part.OBJECT, subject);
    }

    /** One that has no subject to refer to. */
    public static Occurrence of(String subject, String predicate) {
        return new Occurrence(
                new Participant(NounPhrase.one(subject), NounPhrase.one("")),
                predicate,
                Map.of(),
                "the amount of that event",
                false);
    }

    public Occurrence as(Part part, Participant participant) {
        return as(part, participant.label);
    }

    public Occurrence as(Part part, NounPhrase noun) {
        Map<Part, NounPhrase> more = new HashMap<>(parts);
        more.put(part, noun);
        return new Occurrence(subject, predicate, more, amount, leaving);
    }

    public Occurrence measuring(String words) {
        return new Occurrence(subject, predicate, parts, words, leaving);
    }

    public Occurrence lookingBack() {
        return new Occurrence(subject, predicate, parts, amount, true);
    }

    /** With more words at its end. */
    public Occurrence plus(String words) {
        return new Occurrence(subject, predicate + words, parts, amount, leaving);
    }

    public String happens() {
        return subject + " " + English.present(predicate, subject.noun.isYou());
    }

    public String wouldHappen() {
        return subject + " would " + predicate;
    }

    public String happened() {
        return subject + " " + English.past(predicate, subject.noun.isYou());
    }

    /** Fits what played this part in such an event this turn. */
    public Qualifier played(Part part) {
        NounPhrase label = part(part);
        if (!label.equals(subject.label)) {
            return Qualifier.suchThat(Claim.of("this turn " + happened() + ", and it is " + label.a()));
        }
        String as = subject.noun.a();
        String words = English.past(predicate, false) + " this turn"
                + English.when(!as.matches("an? (object|player|object or player)"), " as " + as);
        return Qualifier.that(words, "never " + words);
    }

    /** Who or what plays a part, if anything does. */
    public NounPhrase part(Part part) {
        NounPhrase object = parts.get(Part.OBJECT);
        return parts.getOrDefault(
                part,
                part == Part.PLAYER && object != null
                        ? NounPhrase.player(object.possessive("controller"))
                        : NounPhrase.one("the " + (part == Part.OTHER ? "other party" : English.word(part))
                                + " of the triggering event"));
    }
}
