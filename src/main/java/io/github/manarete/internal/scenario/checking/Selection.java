package io.github.manarete.internal.scenario.checking;

import static java.util.stream.Collectors.toSet;

import io.github.manarete.internal.scenario.reading.Suite;
import io.github.manarete.internal.text.InputException;
import io.github.manarete.internal.text.Spelling;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which scenarios to run.
 *
 * @param names a scenario's name must contain one of these, in any letter case, unless there are none
 * @param tags it must have one of these, unless there are none
 */
public record Selection(List<String> names, List<String> tags, Shard shard) {
    public static final Selection ALL = new Selection(List.of(), List.of(), Shard.WHOLE);

    /** Whether the scenario is wanted, in whichever shard. */
    public boolean wants(Suite.Item scenario) {
        return (names.isEmpty()
                        || names.stream().map(Spelling::fold).anyMatch(Spelling.fold(scenario.name())::contains))
                && (tags.isEmpty()
                        || tags.stream()
                                .anyMatch(tag -> scenario.tags().stream().anyMatch(tag::equalsIgnoreCase)));
    }

    /** The error for a selection that wants none of these suites' scenarios. */
    public InputException nothingIn(List<Suite> suites) {
        List<Suite.Item> all =
                suites.stream().flatMap(suite -> suite.scenarios().stream()).toList();
        String otherwise = "Leave out --name and --tag to run them all.";
        String hint = names.isEmpty()
                ? Spelling.hint(
                        tags.get(0),
                        all.stream().flatMap(item -> item.tags().stream()).collect(toSet()),
                        otherwise)
                : Spelling.hint(names.get(0), all.stream().map(Suite.Item::name).toList(), otherwise);
        return new InputException(
                "",
                "no scenario matches "
                        + Stream.concat(names.stream(), tags.stream()).toList(),
                hint);
    }
}
