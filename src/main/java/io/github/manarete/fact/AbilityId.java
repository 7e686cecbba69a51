package io.github.manarete.fact;

/**
 * Names one ability of one object, whoever controls it.
 *
 * @param source the id of the object that has it
 * @param key the key of its definition
 * @param instance tells apart the object's abilities that have the same key
 */
public record AbilityId(int source, String key, int instance) {
    /** Stands where there is no ability. */
    public static final AbilityId NONE = new AbilityId(0, "", 0);

    /** The id of the ability at this place among the object's abilities. */
    public static AbilityId of(GameObject object, int index) {
        String key = object.abilities().get(index).key();
        int instance = 0;
        for (int earlier = 0; earlier < index; earlier++) {
            instance += object.abilities().get(earlier).key().equals(key) ? 1 : 0;
        }
        return new AbilityId(object.id(), key, instance);
    }
}
