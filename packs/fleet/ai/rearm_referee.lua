-- Ends the mission in success once the craft that `data.patient` names is whole, armed and free again.

assert(sortie, "spacecraft fly only in Sortie")

--- It is free when it is docked with nothing and is under way.
local UNDER_WAY_MPS = 20

local vector = require("vector")

local patient

function ai_main()
  local mission = sortie.mission()
  for _, object in ipairs(mission.objects) do
    patient = object.id == mission.data.patient and object or patient
  end
  while true do
    local scan = sortie.name(patient.idx) == patient.id and sortie.scan(patient.idx)
    if
      scan
      and scan.hull == 1
      and scan.ammo == 1
      and not scan.docked_to
      and vector.length(scan.vel) > UNDER_WAY_MPS
    then
      world.mission_success()
    end
    coroutine.yield({})
  end
end
