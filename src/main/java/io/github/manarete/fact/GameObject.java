package io.github.manarete.fact;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An object (109.1), with continuous effects applied. It gets a new id in each new zone (400.7), and a higher id is a
 * newer object. One held by an event is a snapshot, and so serves as last known information (608.2h).
 *
 * @param controller its controller; the owner outside the battlefield and the stack
 * @param copiable its characteristics after layer 1 (613.2c)
 */
public record GameObject(
        int id,
        Card card,
        Zone zone,
        Basis basis,
        int controller,
        Characteristics copiable,
        Characteristics characteristics)
        implements Entity {
    /** Stands where there is no object, so that patterns need no null checks. It has no characteristics. */
    public static final GameObject NONE =
            of(0, new Card(0, CardDefinition.of(Characteristics.NONE), 0, Card.Kind.ABILITY, false), Zone.NOWHERE);

    /** A card as printed, under its owner's control. */
    public static GameObject of(int id, Card card, Zone zone) {
        return of(id, card, zone, Basis.of(card.owner(), id));
    }

    /** An object before any continuous effect applies. */
    public static GameObject of(int id, Card card, Zone zone, Basis basis) {
        Characteristics copy = basis.copy();
        Characteristics printed = copy == null ? card.definition().face(basis.face(), zone) : copy;
        Characteristics copiable = basis.masked(printed, zone);
        return new GameObject(id, card, zone, basis, basis.controller(), copiable, basis.shown(copiable, zone));
    }

    public GameObject with(Characteristics value) {
        return new GameObject(id, card, zone, basis, controller, copiable, value);
    }

    /** With other copiable values, as its status modifies them (707.3). */
    public GameObject withCopiable(Characteristics value) {
        Characteristics masked = basis.masked(value, zone);
        return new GameObject(id, card, zone, basis, controller, masked, basis.shown(masked, zone));
    }

    public GameObject withController(int value) {
        return new GameObject(id, card, zone, basis, value, copiable, characteristics);
    }

    public GameObject withBasis(Basis value) {
        return new GameObject(id, card, zone, value, controller, copiable, characteristics);
    }

    @Override
    public String name() {
        return characteristics.name();
    }

    public int owner() {
        return card.owner();
    }

    /** Whether it is on the battlefield (110.1). */
    public boolean permanent() {
        return zone == Zone.BATTLEFIELD;
    }

    public boolean spell() {
        return zone == Zone.STACK && card.kind() != Card.Kind.ABILITY;
    }

    public boolean token() {
        return card.kind() == Card.Kind.TOKEN;
    }

    public boolean faceDown() {
        return basis.faceDown();
    }

    public boolean is(CardType type) {
        return characteristics.typeLine().types().contains(type);
    }

    public boolean is(Supertype supertype) {
        return characteristics.typeLine().supertypes().contains(supertype);
    }

    public boolean is(Color color) {
        return characteristics.colors().contains(color);
    }

    /** Whether it has this subtype, such as {@code Forest}. */
    public boolean is(String subtype) {
        return characteristics.typeLine().subtypes().contains(subtype);
    }

    /** Whether it has this keyword ability, given in lower case. */
    public boolean has(String keyword) {
        for (AbilityDefinition ability : characteristics.abilities()) {
            if (ability.keyword().equals(keyword)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it has an ability of this {@link Behavior#kind()}. */
    public boolean hasKind(String kind) {
        for (AbilityDefinition ability : characteristics.abilities()) {
            if (ability.kind().equals(kind)) {
                return true;
            }
        }
        return false;
    }

    public boolean artifact() {
        return is(CardType.ARTIFACT);
    }

    public boolean battle() {
        return is(CardType.BATTLE);
    }

    public boolean creature() {
        return is(CardType.CREATURE);
    }

    public boolean enchantment() {
        return is(CardType.ENCHANTMENT);
    }

    public boolean instant() {
        return is(CardType.INSTANT);
    }

    public boolean land() {
        return is(CardType.LAND);
    }

    public boolean planeswalker() {
        return is(CardType.PLANESWALKER);
    }

    public boolean sorcery() {
        return is(CardType.SORCERY);
    }

    public boolean basic() {
        return is(Supertype.BASIC);
    }

    public boolean legendary() {
        return is(Supertype.LEGENDARY);
    }

    public boolean colorless() {
        return characteristics.colors().isEmpty();
    }

    public int power() {
        return characteristics.power();
    }

    public int toughness() {
        return characteristics.toughness();
    }

    public List<AbilityDefinition> abilities() {
        return characteristics.abilities();
    }

    /** Its abilities as rules match them, including those that do not function in its zone. */
    public List<Ability> everyAbility() {
        return IntStream.range(0, abilities().size())
                .mapToObj(index -> Ability.of(this, index))
                .toList();
    }

    /** Rule 202.3. The back face of a transforming card has the value of its front (202.3b). */
    public int manaValue() {
        CardDefinition definition = card.definition();
        boolean transformed = definition.layout() == CardDefinition.Layout.TRANSFORM
                && basis.face() == 1
                && copiable.name().equals(definition.faces().get(1).name());
        ManaCost cost = (transformed ? definition.faces().get(0) : characteristics).manaCost();
        return cost.withX(basis.xValue()).manaValue();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof GameObject that
                        && id == that.id
                        && zone == that.zone
                        && controller == that.controller
                        && basis.equals(that.basis)
                        && card.equals(that.card)
                        && characteristics.equals(that.characteristics)
                        && copiable.equals(that.copiable));
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public String toString() {
        return name() + "#" + id;
    }

    /** Whether it is a double-faced permanent with its back face up (701.27g). */
    public boolean transformed() {
        return permanent() && card.definition().doubleFaced() && basis.face() == 1;
    }
}
