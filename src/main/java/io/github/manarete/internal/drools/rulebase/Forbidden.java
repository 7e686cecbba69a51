package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.files.InputException;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Something that confined DRL uses and may not.
 *
 * @param type as class files name it
 * @param member a method, a field, {@code <init>}, or the empty string for the type itself
 */
record Forbidden(String type, String member) {
    /** Where the DRL says it, in the first of these parts that has the most telling words for it. */
    Optional<InputException> in(List<RulePart> parts, Source source) {
        String owner = Pattern.quote(simpleName());
        String name = Pattern.quote(member);
        Stream<String> spellings = named()
                ? Stream.of(owner + "\\s*+(\\.|::)\\s*+" + name, "(?i:" + name.replace('_', '-') + ")", owner)
                : Stream.of("new\\s++([\\w$]++\\.)*" + owner, "(?<![\\w$.])(?<!import )([\\w$]++\\.)*" + owner, owner);
        return spellings
                .map(spelling -> Pattern.compile("(?<![\\w$])" + spelling + "(?![\\w$])"))
                .flatMap(spelling -> parts.stream()
                        .flatMap(part -> spelling.matcher(part.file().code())
                                .region(part.start(), part.end())
                                .results()
                                .map(MatchResult::start)
                                .map(offset -> at(part.file(), offset, source))))
                .findFirst();
    }

    InputException at(DrlFile file, int offset, Source source) {
        return source.refusal(file, offset, toString());
    }

    String simpleName() {
        return type.substring(Math.max(type.lastIndexOf('/'), type.lastIndexOf('$')) + 1);
    }

    private boolean named() {
        return !member.isEmpty() && !member.startsWith("<");
    }

    @Override
    public String toString() {
        return type.replace('/', '.').replace('$', '.') + (named() ? "." + member : "");
    }
}
