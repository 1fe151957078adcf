#include "engine/settings/option_places.h"

#include "engine/base/text.h"

namespace adit {

OptionPlaces::OptionPlaces(const OptionList& layer, std::size_t poolCount) : poolCount_(poolCount) {
    std::optional<std::size_t> latest;
    bool beforeAll = false;
    bool afterAll = false;
    for (const Given& use : layer.given) {
        if (use.option->name() == "url") {
            latest = latest ? *latest + 1 : 0;
        } else if (use.option->group == Option::Group::Payee || use.option->group == Option::Group::Secrets) {
            // The wallet and the worker are for all pools, so they may lead a line of any form.
            const bool login = use.option->name() == "user" || use.option->group == Option::Group::Secrets;
            (!latest ? beforeAll : *latest + 1 < poolCount ? poolByPool_ : afterAll) |= latest.has_value() || login;
        }
        uses_.push_back({use, latest});
    }
    mayPrecedeTheirPools_ = beforeAll && !afterAll;
}

std::vector<OptionPlaces::Use> OptionPlaces::uses(const QString& name) const {
    std::vector<Use> found;
    std::ranges::copy_if(uses_, std::back_inserter(found),
                         [&name](const Use& use) { return use.option->name() == name; });
    return found;
}

std::optional<std::size_t> OptionPlaces::beside(const Use& use) const {
    if (poolByPool_ && mayPrecedeTheirPools_ && use.after) {
        throw unclearPool(use);
    }
    return poolByPool_ ? use.after : std::nullopt;
}

std::vector<OptionPlaces::Placed> OptionPlaces::place(const QString& name, const PoolNumbers& open,
                                                      const std::function<PoolNumbers(const Use&)>& once) const {
    const std::vector<Use> all = uses(name);
    const bool apart = std::ranges::adjacent_find(all, {}, &Use::after) == all.end();
    const bool alike = std::ranges::adjacent_find(all, std::not_equal_to(), &Use::value) == all.end();
    std::vector<Placed> placed;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Use& use = all[i];
        if (all.size() > 1 && all.size() == poolCount_) {
            placed.push_back({i, use});
        } else if (all.size() > 1 && apart && all.front().after) {
            placed.push_back({use.after.value_or(0), use});
        } else if (alike) {
            std::ranges::transform(once(use), std::back_inserter(placed), [&use](std::size_t pool) {
                return Placed{pool, use};
            });
            break;
        } else if (all.size() == open.size()) {
            placed.push_back({open[i], use});
        } else {
            throw InputError(Text::tr("Give %1 once for all pools, or once for each").arg(use.spelling));
        }
    }
    return placed;
}

InputError unclearPool(const Given& use) {
    return InputError(Text::tr("It is not clear which pool or node %1 is for. List each with -o, followed by its own "
                               "login and password.")
                          .arg(use.spelling));
}

} // namespace adit
