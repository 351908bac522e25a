package link

// A dictionary primes the compressor. Each is part of its version of the format, and must never change.
func dictionary(version int) []byte {
	if version == 1 {
		return []byte(firstDictionary)
	}
	return []byte(firstDictionary + secondDictionary)
}

const firstDictionary = `"contactPlane":{"normal":[0,0,1],"d":0},"slidingNormal":[,"stationaryFall":,"spheres":[{"z":0.475,"radius":0.48},` +
	`"stepUp":,"stepDown":,"elasticity":0.,"friction":0.,"gravity":false,"edgeSlide":false,"sledding":true,"inelastic":true,` +
	`"polygons":[[[,"terrain":{"landblock":"0x","heights":[[0,0,0,0,0,0,0,0,0],[,"tickRate":,"dt":0.0` +
	`"cliff-rim""stairs","rise":0.,"run":0.,"steps":"ramp""gabled-roof","length":"wall""corner","opening":"ledge","height":"slope"` +
	`{"version":1,"name":"","note":"","ticks":60,"shape":{"kind":"steep-face","angle":},` +
	`"body":{"position":[96,96,0],"velocity":[0,0,0],"grounded":true},"inputs":[{"tick":1,"move":[4,0]},{"tick":4,"jump":}]}`

const secondDictionary = `"changes":[{"model":"0x0,"at":[,"turn":,"hidden":true,"removed":true,"creature":true,"soft":true,"cell":"0x` +
	`"box":[,"openings":[{"side":"south","width":,"height":"west""east""north","offset":,"sill":,"low":[,"high":[` +
	`,"water":[[0,0,0,0,0,0,0,0,0],[1,1,1,1,1,1,1,1,1],"balls":[{"radius":0.,"centre":[0,0,"cylinders":[{"radius":0.,"height":,"base":[0,0,` +
	`"buildings":[{"position":[,"doors":[{"room":"0x0100","portal":0}]}],"rooms":[{"id":"0x010","position":[,"rotation":[0.70710677,0,0,0.70710677],` +
	`"model":"room","hull":[[1,0,0,5],[-1,0,0,5],[0,1,0,5],[0,-1,0,5],[0,0,1,0.5],[0,0,-1,3]],"portals":[{"to":"outside","corners":[[]]},{"to":"0x010","sees":["0x010` +
	`"parts":[{"position":[0,0,"tree":[{"bounds":[0,0,],"plane":[0,0,1,0],"back":1},{"plane":[0,0,-1,0],"back":2},{"plane":[1,0,0,-0.],"back":3},` +
	`{"plane":[-1,0,0,-0.],"back":4},{"plane":[0,1,0,-0.],"back":5},{"plane":[0,-1,0,-0.],"back":6},{"bounds":[],"front":1,"back":2},{"polygons":[0,1,2,3,4,5,6,7,8,9,10,11,12],"solid":true}]}` +
	`{"version":2,"name":"0x [ ]","ticks":90,"place":"0x00","files":{"cell":982,"portal":2072,"island":true},` +
	`"body":{"position":[.005],"grounded":true},"inputs":[{"tick":1,"move":[0,4]}],"cutOut":{"reach":2.5,"paths":[[[]]],"landblocks":[{"id":"0x","heights":[` +
	`[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null,null]],` +
	`"objects":[{"position":[],"rotation":[-0.,0,0,0.],"scale":1.,"model":"0x0200","room":"0x","cells":["0x00"]}]}],"models":{"0x0100":{"polygons":[null,null,[[-0.]]}}}}`
