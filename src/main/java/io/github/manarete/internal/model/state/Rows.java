package io.github.manarete.internal.model.state;

import io.github.manarete.fact.Fact;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A node of an immutable B-tree of facts in the order of their ids. A change copies one path, and a comparison skips
 * what two trees share. Most tables are a single leaf. Nodes that have shrunk are not merged.
 */
@SuppressWarnings("ReferenceEquality") // Facts and nodes are immutable, so the same instance means no change.
final class Rows {
    private static final int MOST_FACTS = 128;
    private static final int MOST_CHILDREN = 32;
    private static final int[] NO_ENDS = {};

    static final Rows EMPTY = leaf(new Object[0], new int[0]);

    /** The facts of a leaf, or the children of a branch. */
    private final Object[] items;

    /** The first id of each item. It may be longer than the items. */
    private final int[] ids;

    /** For each child, how many facts it and those before it have. */
    private final int[] ends;

    private final int height;

    /** The union of its facts' bits, or 0 until that is needed. Threads may race to set it, all to the same. */
    private volatile long summary;

    private Rows(Object[] items, int[] ids, int[] ends, int height) {
        this.items = items;
        this.ids = ids;
        this.ends = ends;
        this.height = height;
    }

    static Rows of(Object[] facts) {
        Object[] level = facts;
        for (int most = MOST_FACTS; level.length > most; most = MOST_CHILDREN) {
            Object[] above = new Object[(level.length - 1) / most + 1];
            for (int place = 0; place < above.length; place++) {
                above[place] =
                        node(Arrays.copyOfRange(level, place * most, Math.min(level.length, (place + 1) * most)));
            }
            level = above;
        }
        return node(level);
    }

    private static Rows leaf(Object[] facts, int[] ids) {
        return new Rows(facts, ids, NO_ENDS, 0);
    }

    private static Rows node(Object... items) {
        int[] ids = new int[items.length];
        if (items.length == 0 || !(items[0] instanceof Rows first)) {
            Arrays.setAll(ids, place -> ((Fact) items[place]).id());
            return leaf(items, ids);
        }
        int[] ends = new int[items.length];
        for (int place = 0, size = 0; place < items.length; place++) {
            Rows child = (Rows) items[place];
            size += child.size();
            ids[place] = child.ids[0];
            ends[place] = size;
        }
        return new Rows(items, ids, ends, first.height + 1);
    }

    int size() {
        return height == 0 ? items.length : ends[ends.length - 1];
    }

    Object get(int index) {
        if (height == 0) {
            return items[index];
        }
        int child = childAt(index);
        return child(child).get(index - start(child));
    }

    /** The facts of the leaf that has this index. They must not be changed. */
    Object[] leafAt(int index) {
        if (height == 0) {
            return items;
        }
        int child = childAt(index);
        return child(child).leafAt(index - start(child));
    }

    @Nullable
    Object find(int id) {
        int place = search(id);
        if (height > 0) {
            return child(childFor(place)).find(id);
        }
        return place < 0 ? null : items[place];
    }

    /** @param bits those of a fact; the same function every time for one class of fact */
    void forEachWith(long wanted, ToLongFunction<Object> bits, Consumer<Object> action) {
        if ((summary(bits) & wanted) != wanted) {
            return;
        }
        for (Object item : items) {
            if (item instanceof Rows child) {
                child.forEachWith(wanted, bits, action);
            } else if ((bits.applyAsLong(item) & wanted) == wanted) {
                action.accept(item);
            }
        }
    }

    private long summary(ToLongFunction<Object> bits) {
        long union = summary;
        if (union == 0) {
            for (Object item : items) {
                union |= item instanceof Rows child ? child.summary(bits) : bits.applyAsLong(item);
            }
            summary = union;
        }
        return union;
    }

    /** The root of a tree that has this fact in place of any with its id. */
    Rows with(Fact fact) {
        Rows grown = put(fact);
        return grown.overfull() ? node(grown.halves()) : grown;
    }

    /** The root of a tree that lacks this id. */
    Rows without(int id) {
        Rows root = drop(id);
        while (root.height > 0 && root.items.length == 1) {
            root = root.child(0);
        }
        return root;
    }

    /** The result may have one item too many. */
    private Rows put(Fact fact) {
        int place = search(fact.id());
        if (height > 0) {
            int child = childFor(place);
            Rows grown = child(child).put(fact);
            return node(grown.overfull() ? spliced(child, 1, grown.halves()) : spliced(child, 1, grown));
        }
        if (place >= 0) {
            return leaf(spliced(place, 1, fact), ids);
        }
        int gap = -place - 1;
        int[] more = Arrays.copyOf(ids, items.length + 1);
        System.arraycopy(ids, gap, more, gap + 1, items.length - gap);
        more[gap] = fact.id();
        return leaf(spliced(gap, 0, fact), more);
    }

    private Rows drop(int id) {
        int place = search(id);
        if (height > 0) {
            int child = childFor(place);
            Rows shrunk = child(child).drop(id);
            if (shrunk == items[child]) {
                return this;
            }
            return node(shrunk.size() == 0 ? spliced(child, 1) : spliced(child, 1, shrunk));
        }
        if (place < 0) {
            return this;
        }
        int[] fewer = ids;
        if (place < items.length - 1) {
            fewer = Arrays.copyOf(ids, items.length - 1);
            System.arraycopy(ids, place + 1, fewer, place, fewer.length - place);
        }
        return leaf(spliced(place, 1), fewer);
    }

    private Object[] spliced(int place, int removed, Object... added) {
        Object[] changed = Arrays.copyOf(items, items.length - removed + added.length);
        System.arraycopy(items, place + removed, changed, place + added.length, items.length - place - removed);
        System.arraycopy(added, 0, changed, place, added.length);
        return changed;
    }

    private boolean overfull() {
        return items.length > (height == 0 ? MOST_FACTS : MOST_CHILDREN);
    }

    private Object[] halves() {
        int middle = items.length / 2;
        return new Object[] {node(Arrays.copyOf(items, middle)), node(Arrays.copyOfRange(items, middle, items.length))};
    }

    /** Tells the listener how the facts of an earlier tree became these. */
    void compare(Rows earlier, State.Changes listener) {
        if (height == 0 && earlier.height == 0) {
            compare(earlier.items, items, listener);
            return;
        }
        List<Rows> old = List.of(earlier);
        List<Rows> now = List.of(this);
        for (int level = Math.max(height, earlier.height); level > 0; level--) {
            List<Rows> oldBelow = below(old, level);
            List<Rows> nowBelow = below(now, level);
            old = unshared(oldBelow, nowBelow);
            now = unshared(nowBelow, oldBelow);
        }
        compare(facts(old), facts(now), listener);
    }

    private static void compare(Object[] old, Object[] rows, State.Changes listener) {
        int before = 0;
        int now = 0;
        while (before < old.length && now < rows.length) {
            if (old[before] == rows[now]) {
                before++;
                now++;
                continue;
            }
            int order = Integer.compare(((Fact) old[before]).id(), ((Fact) rows[now]).id());
            if (order < 0) {
                listener.removed((Fact) old[before++]);
            } else if (order > 0) {
                listener.added((Fact) rows[now++]);
            } else {
                listener.replaced((Fact) old[before++], (Fact) rows[now++]);
            }
        }
        while (before < old.length) {
            listener.removed((Fact) old[before++]);
        }
        while (now < rows.length) {
            listener.added((Fact) rows[now++]);
        }
    }

    /** With the children of those of this height in their place. */
    private static List<Rows> below(List<Rows> nodes, int level) {
        if (nodes.isEmpty() || nodes.get(0).height < level) {
            return nodes;
        }
        List<Rows> found = new ArrayList<>(nodes.size() * nodes.get(0).items.length);
        for (Rows node : nodes) {
            for (Object child : node.items) {
                found.add((Rows) child);
            }
        }
        return found;
    }

    private static List<Rows> unshared(List<Rows> nodes, List<Rows> others) {
        List<Rows> found = new ArrayList<>(2);
        int other = 0;
        for (Rows node : nodes) {
            while (other < others.size() && others.get(other).firstId() < node.firstId()) {
                other++;
            }
            if (other == others.size() || others.get(other) != node) {
                found.add(node);
            }
        }
        return found;
    }

    private static Object[] facts(List<Rows> leaves) {
        if (leaves.size() == 1) {
            return leaves.get(0).items;
        }
        Object[] facts = new Object[leaves.stream().mapToInt(Rows::size).sum()];
        int filled = 0;
        for (Rows leaf : leaves) {
            System.arraycopy(leaf.items, 0, facts, filled, leaf.items.length);
            filled += leaf.items.length;
        }
        return facts;
    }

    private int firstId() {
        return items.length == 0 ? Integer.MIN_VALUE : ids[0];
    }

    private int search(int id) {
        return Arrays.binarySearch(ids, 0, items.length, id);
    }

    /** The child whose range has an id, given what the search for it found. */
    private static int childFor(int found) {
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    private int childAt(int index) {
        int found = Arrays.binarySearch(ends, index);
        return found >= 0 ? found + 1 : -found - 1;
    }

    private int start(int child) {
        return child == 0 ? 0 : ends[child - 1];
    }

    private Rows child(int place) {
        return (Rows) items[place];
    }
}
