package io.github.manarete.fact;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An ability as an object's text states it.
 *
 * @param key {@code Face name/N} for the Nth ability of a card; abilities printed on one line share a key
 * @param text a label that tells it from the object's other abilities
 * @param keyword its keyword in lower case, or empty
 * @param zones where it functions (113.6)
 * @param behavior what it does, as far as that is data
 */
public record AbilityDefinition(String key, String text, String keyword, List<Zone> zones, Behavior behavior) {
    public AbilityDefinition {
        zones = List.copyOf(zones);
    }

    /** An ability that functions on the battlefield and has no key yet. */
    public static AbilityDefinition of(String text, Behavior behavior) {
        return new AbilityDefinition("", text, "", List.of(Zone.BATTLEFIELD), behavior);
    }

    /** The same ability under another key, by which a rule can match it. */
    public AbilityDefinition withKey(String value) {
        return new AbilityDefinition(value, text, keyword, zones, behavior);
    }

    /** The same ability under another label. */
    public AbilityDefinition withText(String value) {
        return new AbilityDefinition(key, value, keyword, zones, behavior);
    }

    /** The same ability, counting as this keyword, which is given in lower case. */
    public AbilityDefinition withKeyword(String value) {
        return new AbilityDefinition(key, text, value, zones, behavior);
    }

    /** The same key, label, keyword and zones, with another behavior. */
    public AbilityDefinition with(Behavior value) {
        return new AbilityDefinition(key, text, keyword, zones, value);
    }

    /** The same ability, functioning in these zones instead. */
    public AbilityDefinition in(Zone... value) {
        return new AbilityDefinition(key, text, keyword, List.of(value), behavior);
    }

    /** The kind of its behavior, for rules to dispatch on. */
    public String kind() {
        return behavior.kind();
    }

    /** Whether it is an activated ability (602.1), or a special action that is written as one. */
    public boolean activated() {
        return behavior instanceof Behavior.Activated;
    }

    /** Whether it is an activated mana ability. */
    public boolean manaAbility() {
        return behavior instanceof Behavior.Activated activated && activated.manaAbility();
    }

    /** Whether its effect could add mana, be it a mana ability or not. */
    public boolean addsMana() {
        return behavior.effect().addsMana();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof AbilityDefinition that
                        && key.equals(that.key)
                        && text.equals(that.text)
                        && keyword.equals(that.keyword)
                        && zones.equals(that.zones)
                        && behavior.equals(that.behavior));
    }

    @Override
    public int hashCode() {
        return key.hashCode() + text.hashCode();
    }
}
