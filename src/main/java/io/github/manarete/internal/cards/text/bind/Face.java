package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Supertype;
import io.github.manarete.internal.model.state.KnownSubtypes;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The face whose text is being read, and what its paragraphs know of each other. */
public final class Face {
    private final Characteristics printed;
    private final List<List<Word>> ownNames;
    private final Set<Link> needed = EnumSet.noneOf(Link.class);
    private final Set<Link> provided = EnumSet.noneOf(Link.class);
    private final List<String> paragraphs;
    private final DefinedWords defined;
    private String spellText = "";
    private int dependencies;
    private int particulars;

    private UnaryOperator<AbilityDefinition> governing = UnaryOperator.identity();

    /** Begins on a face that has these characteristics, abilities aside, and these paragraphs of text. */
    public Face(Characteristics printed, List<String> paragraphs, DefinedWords defined) {
        this.defined = defined;
        this.printed = printed;
        this.paragraphs = List.copyOf(paragraphs);
        // The text of an Alchemy card leaves out the prefix of its name.
        String name = printed.name();
        this.ownNames = (name.startsWith("A-")
                        ? Stream.concat(namesOf(name, printed), namesOf(name.substring(2), printed))
                        : namesOf(name, printed))
                .map(Word::split)
                .toList();
    }

    /** A legend also goes by the first words of its name (201.5c). */
    private Stream<String> namesOf(String name, Characteristics face) {
        if (!face.typeLine().supertypes().contains(Supertype.LEGENDARY)) {
            return name.indexOf(',') < 0 && !name.isBlank()
                    ? Stream.of(name)
                    : Stream.of(name, name.split(",")[0])
                            .filter(part -> !part.isBlank())
                            .distinct();
        }
        List<String> words = List.of(name.split(",")[0].split(" "));
        KnownSubtypes subtypes = defined.glossary().subtypes();
        Stream<String> shorter = IntStream.range(1, words.size() + 1)
                .mapToObj(count -> String.join(" ", words.subList(0, count)))
                .filter(part -> !part.isBlank() && !part.equals("The"))
                .filter(part -> subtypes.named(part).isEmpty() || subtypes.belongsTo(part, CardType.PLANESWALKER));
        return Stream.concat(Stream.of(name, name.split(",")[0]).filter(part -> !part.isBlank()), shorter)
                .distinct();
    }

    /** All that most paragraphs ask of their face, so that they mean the same on any other that is like it. */
    public record Outline(List<CardType> types, boolean named, boolean hasX, Links links) {}

    public Outline outline() {
        return new Outline(types(), named(), hasX(), links());
    }

    /** How often something has been asked or told of it that its {@link #outline} does not cover. */
    public int particulars() {
        return particulars + dependencies;
    }

    public List<CardType> types() {
        return printed.typeLine().types();
    }

    /** It has no name if it stands for whatever object is granted an ability. */
    public boolean named() {
        return !printed.name().isEmpty();
    }

    /** Whether its mana cost has an {X}. */
    public boolean hasX() {
        return printed.manaCost().variables() > 0;
    }

    public Characteristics printed() {
        particulars++;
        return printed;
    }

    public DefinedWords defined() {
        return defined;
    }

    public List<String> paragraphs() {
        particulars++;
        return paragraphs;
    }

    public boolean is(CardType type) {
        return printed.typeLine().types().contains(type);
    }

    public boolean instantOrSorcery() {
        return is(CardType.INSTANT) || is(CardType.SORCERY);
    }

    public List<List<Word>> ownNames() {
        return ownNames;
    }

    /** These words refer to what another ability must supply, such as "the chosen color" (607). */
    public void needs(Link link) {
        needed.add(link);
    }

    /** These words supply something, and are told whether any on the face refer to it. */
    public boolean provides(Link link) {
        provided.add(link);
        return needed.contains(link);
    }

    /** What is referred to and supplied at one moment. */
    public record Links(Set<Link> needed, Set<Link> provided) {}

    public Links links() {
        return new Links(EnumSet.copyOf(needed), EnumSet.copyOf(provided));
    }

    /** Goes back or forward to that moment. */
    public void restore(Links links) {
        needed.clear();
        needed.addAll(links.needed());
        provided.clear();
        provided.addAll(links.provided());
    }

    public boolean supplies(Link link) {
        return provided.contains(link);
    }

    /** For an instant or sorcery, the paragraphs that are its instructions, joined. */
    public String spellText() {
        particulars++;
        return spellText;
    }

    public void spellTextIs(String text) {
        spellText = text;
    }

    /** One of its abilities reads a variable that it does not surely set. */
    void dependsOnOthers() {
        dependencies++;
    }

    public boolean isDependent() {
        return dependencies > 0;
    }

    public boolean hasLinks() {
        return !needed.isEmpty();
    }

    /** What is referred to but never supplied. */
    public List<String> missing() {
        return needed.stream()
                .filter(link -> !provided.contains(link))
                .map(Link::note)
                .toList();
    }

    /** The abilities of the paragraphs after this one are changed so, as by a level symbol. */
    public void governFollowing(UnaryOperator<AbilityDefinition> change) {
        particulars++;
        governing = change;
    }

    public UnaryOperator<AbilityDefinition> governing() {
        particulars++;
        return governing;
    }
}
