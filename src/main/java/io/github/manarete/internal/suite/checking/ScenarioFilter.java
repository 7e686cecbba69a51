package io.github.manarete.internal.suite.checking;

import static java.util.stream.Collectors.toSet;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.suite.reading.Suite;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which scenarios to run.
 *
 * @param names a scenario's name must contain one of these, in any letter case, unless there are none
 * @param tags it must have one of these, unless there are none
 */
public record ScenarioFilter(List<String> names, List<String> tags, Shard shard) {
    public static final ScenarioFilter ALL = new ScenarioFilter(List.of(), List.of(), Shard.WHOLE);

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
