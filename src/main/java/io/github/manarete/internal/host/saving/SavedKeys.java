package io.github.manarete.internal.host.saving;

/** The keys of a saved value that are not the names of its components. */
final class SavedKeys {
    /** The {@linkplain TypeNames name} of a record's or enum's type. */
    static final String TYPE = "@type";
    /** An enum's constant, where its type has to be given too. */
    static final String CONSTANT = "@constant";
    /** The place of an earlier value in the file's list of shared ones. */
    static final String SHARED = "@shared";
    /** The name of a card that the engine knows. By itself it stands for that card's definition. */
    static final String CARD = "@card";
    /** With {@link #CARD}: the characteristics of the face with this index. */
    static final String FACE = "@face";
    /** With {@link #CARD}: the ability with this key. */
    static final String ABILITY = "@ability";
    /** With {@link #ABILITY}: how many of the card's abilities before it have the same key. */
    static final String SKIP = "@skip";
    /** With {@link #ABILITY}: how many of the card's abilities have that key. The first release left it out. */
    static final String OF = "@of";

    private SavedKeys() {}
}
