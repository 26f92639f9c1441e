#include "code/helpers.hpp"

namespace stress::code {
namespace {

constexpr Phrase kReserved{
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t "
    "class co_await co_return co_yield compl concept const consteval constexpr constinit const_cast continue "
    "decltype default delete do double dynamic_cast else enum explicit export extern false float for friend "
    "goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private "
    "protected public register reinterpret_cast requires return short signed sizeof static static_assert "
    "static_cast struct switch template this thread_local throw true try typedef typeid typename typeof "
    "union "
    "unsigned using virtual void volatile wchar_t while xor xor_eq "
    "errno linux unix stdin stdout stderr math_errhandling M_E std cin cout cerr endl ws getline string "
    "vector "
    "min max abs swap sort stoi stod stoll to_string llround powl roundl argc argv in inf ensure pattern "
    "split "
    "setTestCase dice out ans word words value tries extra",
    "False None True and as assert async await break class continue def del elif else except finally for "
    "from "
    "global if import in is lambda nonlocal not or pass raise return try while with yield "
    "abs all any dict enumerate filter float hasattr input int iter len list map max min next open print "
    "range round "
    "set sorted str sum tuple zip out ans lines read word words generate tries"};

struct Helper {
  std::string_view sign;  // its name, and the character that follows it in use
  Phrase text;
};

constexpr Helper kImports[] = {
    {"io.", {"", "import io\n"}},
    {"random.", {"", "import random\n"}},
    {"re.", {"", "import re\n"}},
    {"sys.", {"", "import sys\n"}},
    {"Counter(", {"", "from collections import Counter\n"}},
    {"deque(", {"", "from collections import deque\n"}},
    {"gcd(", {"#include <numeric>\n", "from math import gcd\n"}},
};

// Each may call those before it.
constexpr Helper kFunctions[] = {
    {"read_words(",
     {R"(// The next line, cut at its spaces.
vector<string> read_words(istream& in, bool keeps_spaces = false) {
    string line;
    getline(in, line);
    istringstream row(line.erase(line.find_last_not_of(" \r") + 1));
    vector<string> words;
    for (string word; getline(row, word, ' ');)
        if (keeps_spaces || !word.empty()) words.push_back(word);
    return words;
})",
      ""}},
    {"rest_of(",
     {R"(string rest_of(const vector<string>& words, size_t first) {
    string rest;
    for (size_t i = first; i < words.size(); i++) rest += (i > first ? " " : "") + words[i];
    return rest;
})",
      ""}},
    {"compare_big(",
     {R"(// Negative, 0 or positive, as a - b is.
int compare_big(const string& a, const string& b) {
    int sign = a[0] == '-' ? -1 : 1;
    if ((a[0] == '-') != (b[0] == '-')) return sign;
    return sign * (a.size() != b.size() ? (int)a.size() - (int)b.size() : a.compare(b));
})",
      ""}},
    {"is_prime(",
     {R"(// Miller-Rabin, which these bases make exact for 64 bits.
bool is_prime(long long n) {
    if (n < 2) return false;
    for (long long base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
        if (n % base == 0) return n == base;
        long long odd = (n - 1) / ((n - 1) & (1 - n)), x = 1;
        for (long long e = odd, b = base; e > 0; e /= 2, b = (__int128)b * b % n)
            if (e % 2) x = (__int128)x * b % n;
        if (x == 1) continue;
        for (; x != n - 1 && odd < (n - 1) / 2; odd *= 2) x = (__int128)x * x % n;
        if (x != n - 1) return false;
    }
    return true;
})",
      R"(def is_prime(n):
    """Miller-Rabin, which these bases make exact for 64 bits."""
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if n <= 37:
        return n in bases
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    odd = (n - 1) >> twos
    return all(pow(b, odd, n) == 1 or any(pow(b, odd << i, n) == n - 1 for i in range(twos)) for b in bases))"}},
    {"is_distinct(",
     {R"(template <class... Column>
bool is_distinct(const Column&... columns) {
    size_t size = min({columns.size()...});
    set<tuple<typename Column::value_type...>> seen;
    for (size_t i = 0; i < size; i++) seen.emplace(columns[i]...);
    return seen.size() == size;
})",
      R"(def is_distinct(*columns):
    return len(set(zip(*columns))) == len(columns[0]))"}},
    {"has_counts(",
     {R"(// Each value occurs from `least` to `most` times, and there are at least `kinds` of them.
template <class List>
bool has_counts(const List& list, long long least, long long most, long long kinds) {
    map<typename List::value_type, int> counts;
    for (const auto& value : list) counts[value]++;
    for (const auto& count : counts)
        if (count.second < least || count.second > most) return false;
    return least <= 0 || (long long)counts.size() >= kinds;
})",
      R"(def has_counts(values, least, most, kinds):
    """Each value occurs from `least` to `most` times, and there are at least `kinds` of them."""
    counts = Counter(values).values()
    return all(least <= count <= most for count in counts) and (least <= 0 or len(counts) >= kinds))"}},
    {"is_balanced(",
     {R"(bool is_balanced(const string& text) {
    string openings = "([{<", closings = ")]}>", owed;
    for (char c : text) {
        if (openings.find(c) != string::npos) owed += closings[openings.find(c)];
        if (closings.find(c) == string::npos) continue;
        if (owed.empty() || owed.back() != c) return false;
        owed.pop_back();
    }
    return owed.empty();
})",
      R"(def is_balanced(text):
    owed = []
    for c in text:
        if c in "([{<":
            owed.append(")]}>"["([{<".index(c)])
        elif c in ")]}>" and (not owed or owed.pop() != c):
            return False
    return not owed)"}},
    {"is_simple(",
     {R"(template <class U, class V>
bool is_simple(const U& u, const V& v) {
    set<pair<long long, long long>> seen;
    for (size_t i = 0; i < u.size(); i++)
        if (u[i] != v[i]) seen.emplace(min<long long>(u[i], v[i]), max<long long>(u[i], v[i]));
    return seen.size() == u.size();
})",
      R"(def is_simple(u, v):
    return len({(min(a, b), max(a, b)) for a, b in zip(u, v) if a != b}) == len(u))"}},
    {"count_joins(",
     {R"(// How many of the edges join two components.
template <class U, class V>
int count_joins(const U& u, const V& v) {
    map<long long, long long> parent;
    auto root = [&](long long x) {
        parent.emplace(x, x);
        while (parent[x] != x) x = parent[x] = parent[parent[x]];
        return x;
    };
    int joins = 0;
    for (size_t i = 0; i < u.size(); i++) {
        long long a = root(u[i]), b = root(v[i]);
        joins += a != b;
        parent[a] = b;
    }
    return joins;
})",
      R"(def count_joins(u, v):
    """How many of the edges join two components."""
    parent = {x: x for x in u + v}

    def root(x):
        while parent[x] != x:
            parent[x] = x = parent[parent[x]]
        return x

    for a, b in zip(u, v):
        parent[root(a)] = root(b)
    return sum(parent[x] != x for x in parent))"}},
    {"is_acyclic(",
     {R"(template <class U, class V>
bool is_acyclic(const U& u, const V& v) {
    map<long long, vector<long long>> heads;
    map<long long, int> waiting;
    for (size_t i = 0; i < u.size(); i++) heads[u[i]].push_back(v[i]), waiting[v[i]]++, waiting[u[i]];
    vector<long long> order;
    for (const auto& vertex : waiting)
        if (vertex.second == 0) order.push_back(vertex.first);
    for (size_t i = 0; i < order.size(); i++)
        for (long long head : heads[order[i]])
            if (--waiting[head] == 0) order.push_back(head);
    return order.size() == waiting.size();
})",
      R"(def is_acyclic(u, v):
    heads = {x: [] for x in u + v}
    for a, b in zip(u, v):
        heads[a].append(b)
    waiting = Counter(v)
    order = [x for x in heads if waiting[x] == 0]
    for x in order:
        for head in heads[x]:
            waiting[head] -= 1
            if waiting[head] == 0:
                order.append(head)
    return len(order) == len(heads))"}},
    {"need(",
     {R"(struct Retry {};

void need(bool holds) {
    if (!holds) throw Retry();
})",
      ""}},
    {"pick(",
     {R"(// From low to high, and within reach of the value that is nearest to 0.
long long pick(long long low, long long high, long long reach = REACH) {
    need(low <= high);
    long long middle = clamp(0LL, low, high);
    low = middle - min<unsigned long long>(reach, 0ULL + middle - low);
    high = middle + min<unsigned long long>(reach, 0ULL + high - middle);
    return uniform_int_distribution<long long>(low, high)(dice);
})",
      R"(def pick(low, high, reach=REACH):
    """From low to high, and within reach of the value that is nearest to 0."""
    assert low <= high
    middle = min(max(low, 0), high)
    return random.randint(max(low, middle - reach), min(high, middle + reach)))"}},
    {"one_of<",
     {R"(template <class T>
T one_of(const vector<T>& choices) {
    return choices[pick(0, choices.size() - 1, choices.size())];
})",
      ""}},
    {"random_text(",
     {R"(string random_text(const string& letters, int length) {
    string text(length, ' ');
    for (char& c : text) c = letters[pick(0, letters.size() - 1, letters.size())];
    return text;
})",
      R"(def random_text(letters, length):
    return "".join(random.choice(letters) for _ in range(length)))"}},
    {"fill_distinct(",
     {R"(template <class T>
void fill_distinct(vector<T>& list, long long low, long long high) {
    need(list.empty() || low + (long long)list.size() - 1 <= high);
    set<T> seen;
    for (T& value : list)
        do value = pick(low, high, REACH + list.size());
        while (!seen.insert(value).second);
})",
      R"(def fill_distinct(values, low, high):
    middle, reach = min(max(low, 0), high), REACH + len(values)
    choices = range(max(low, middle - reach), min(high, middle + reach) + 1)
    assert len(values) <= len(choices)
    values[:] = random.sample(choices, len(values)))"}},
    {"fill_graph(",
     {R"(// Edges without loops or directed cycles. If `spans`, as many as possible are those of one tree.
template <class U, class V>
void fill_graph(U& u, V& v, long long first, long long last, bool spans, bool simple) {
    size_t m = u.size();
    long long n = min<long long>(last - first + 1, REACH + 2 * m);
    need(m == 0 || (n > 1 && (!simple || (long long)m <= n * (n - 1) / 2)));
    vector<long long> label(max(n, 0LL));
    iota(label.begin(), label.end(), first);
    shuffle(label.begin(), label.end(), dice);
    vector<pair<int, int>> edges;
    for (int b = 1; spans && b < n; b++) edges.emplace_back(pick(0, b - 1, n), b);
    for (set<pair<int, int>> seen(edges.begin(), edges.end()); edges.size() < m;) {
        int b = pick(1, n - 1, n), a = pick(0, b - 1, n);
        if (seen.emplace(a, b).second || !simple) edges.emplace_back(a, b);
    }
    shuffle(edges.begin(), edges.end(), dice);
    for (size_t i = 0; i < m; i++) u[i] = label[edges[i].first], v[i] = label[edges[i].second];
})",
      R"(def fill_graph(u, v, first, last, spans, simple):
    """Edges without loops or directed cycles. If `spans`, as many as possible are those of one tree."""
    m = len(u)
    n = max(0, min(last - first + 1, REACH + 2 * m))
    assert m == 0 or n > 1 and (not simple or m <= n * (n - 1) // 2)
    label = random.sample(range(first, first + n), n)
    edges = [(random.randrange(b), b) for b in range(1, n) if spans]
    seen = set(edges)
    while len(edges) < m:
        edge = tuple(sorted(random.sample(range(n), 2)))
        if not simple or edge not in seen:
            seen.add(edge)
            edges.append(edge)
    for i, (a, b) in enumerate(random.sample(edges, m)):
        u[i], v[i] = label[a], label[b])"}},
    {"rounded(",
     {R"(string rounded(double value, int decimals) {
    ostringstream text;
    text << fixed << setprecision(decimals) << value;
    return text.str();
}

vector<string> rounded(const vector<double>& values, int decimals) {
    vector<string> texts;
    for (double value : values) texts.push_back(rounded(value, decimals));
    return texts;
})",
      ""}},
    {"print_line(",
     {R"(template <class T>
void put(ostream& out, const char*& gap, const T& value) {
    out << exchange(gap, " ") << value;
}

template <class T>
void put(ostream& out, const char*& gap, const vector<T>& values) {
    for (const T& value : values) put(out, gap, value);
}

template <class... T>
void print_line(ostream& out, const T&... items) {
    const char* gap = "";
    (put(out, gap, items), ...);
    out << '\n';
})",
      ""}},
    {"wrong(",
     {R"([[noreturn]] void wrong(const string& why) {
    cerr << why << '\n';
    exit(1);
})",
      R"(def wrong(why):
    sys.exit(str(why)))"}},
    {"take(",
     {R"(template <class T = long long>
T take(istream& tokens) {
    T value;
    if (!(tokens >> value)) wrong("a token is missing or malformed");
    return value;
})",
      R"(def take(tokens, kind=int):
    try:
        return kind(next(tokens))
    except (StopIteration, ValueError):
        wrong("a token is missing or malformed"))"}},
};

bool calls(std::string_view code, std::string_view sign) {
  for (std::size_t at = code.find(sign); at != std::string_view::npos; at = code.find(sign, at + 1)) {
    if (at == 0 || (!is_alphanumeric(code[at - 1]) && code[at - 1] != '_')) return true;
  }
  return false;
}

}  // namespace

Prelude prelude_for(std::string_view code, Syntax syntax) {
  const bool is_cpp = syntax == Syntax::cpp;
  Prelude prelude;
  const auto wanted = [&](const Helper& helper) {
    const bool is_called = calls(code, helper.sign) || calls(prelude.functions, helper.sign);
    return std::string(!is_called ? "" : is_cpp ? helper.text.cpp : helper.text.python);
  };
  for (auto helper = std::rbegin(kFunctions); helper != std::rend(kFunctions); ++helper) {
    if (const std::string text = wanted(*helper); !text.empty())
      prelude.functions.insert(0, text + (is_cpp ? "\n\n" : "\n\n\n"));
  }
  for (const Helper& helper : kImports) prelude.imports += wanted(helper);
  return prelude;
}

bool is_reserved(std::string_view name, Syntax syntax) {
  const auto is_it = [&](const Helper& helper) {
    return helper.sign.substr(0, helper.sign.size() - 1) == name;
  };
  const auto count_of = [&](char first, char last) {
    return std::ranges::count_if(name, [&](char c) { return c >= first && c <= last; });
  };
  const bool may_be_macro = syntax == Syntax::cpp && count_of('a', 'z') == 0 && count_of('A', 'Z') > 2;
  return may_be_macro || name == "REACH" || std::ranges::any_of(kImports, is_it) ||
         std::ranges::any_of(kFunctions, is_it) ||
         has(split(syntax == Syntax::cpp ? kReserved.cpp : kReserved.python, ' '), name);
}

}  // namespace stress::code
