package io.github.manarete.internal.server.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.host.json.Forms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A request's parameters, or a part of them. Whatever is not as it should be is an error that names the place. Null is
 * the same as leaving a value out.
 */
record Param(String path, JsonNode value) {
    /** Parameters that are given by name or by position. */
    static Param of(JsonNode given, List<String> names) {
        if (!given.isArray()) {
            return new Param("params", given.isMissingNode() ? Forms.object() : given).only(names);
        }
        if (given.size() > names.size()) {
            throw ProtocolException.invalid("too many params; the method takes " + names);
        }
        ObjectNode named = Forms.object();
        for (int place = 0; place < given.size(); place++) {
            named.set(names.get(place), given.get(place));
        }
        return new Param("params", named);
    }

    /** This, if it is an object with no other keys than these. */
    Param only(List<String> names) {
        for (String key : members().keySet()) {
            if (!names.contains(key)) {
                throw error("has the unknown key " + shown(key) + ". "
                        + Spelling.hint(key, names, "It takes " + names + "."));
            }
        }
        return this;
    }

    Param get(String name) {
        return new Param(path + "." + name, value.path(name));
    }

    boolean given() {
        return !value.isMissingNode() && !value.isNull();
    }

    <T> T or(T usual, Function<Param, T> read) {
        return given() ? read.apply(this) : usual;
    }

    String text() {
        require(value.isTextual(), "a string");
        return value.textValue();
    }

    boolean flag() {
        require(value.isBoolean(), "true or false");
        return value.booleanValue();
    }

    long whole() {
        require(value.canConvertToLong() && value.canConvertToExactIntegral(), "an integer of at most 64 bits");
        return value.longValue();
    }

    int within(int least, int most) {
        require(
                value.canConvertToInt()
                        && value.canConvertToExactIntegral()
                        && value.intValue() >= least
                        && value.intValue() <= most,
                "an integer from " + least + " to " + most);
        return value.intValue();
    }

    int natural() {
        return within(0, Integer.MAX_VALUE);
    }

    String oneOf(List<String> words) {
        require(value.isTextual() && words.contains(value.textValue()), "one of " + words);
        return value.textValue();
    }

    List<Param> items() {
        require(value.isArray(), "an array");
        return IntStream.range(0, value.size())
                .mapToObj(place -> new Param(path + "[" + place + "]", value.get(place)))
                .toList();
    }

    Map<String, Param> members() {
        require(value.isObject(), "an object");
        Map<String, Param> members = new LinkedHashMap<>();
        value.properties().forEach(member -> members.put(member.getKey(), get(member.getKey())));
        return members;
    }

    ProtocolException error(String problem) {
        return ProtocolException.invalid(path + " " + problem);
    }

    static String shown(String text) {
        return '"' + StringUtils.abbreviate(text, 100) + '"';
    }

    private void require(boolean holds, String wanted) {
        if (!holds) {
            throw error((given() ? "must be " : "is missing; give ") + wanted);
        }
    }
}
