<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>göstererek</Text><BeginOffset>74</BeginOffset><EndOffset>84</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlamak istiyorum</Text><BeginOffset>85</BeginOffset><EndOffset>103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size şimdiye kadar çektiğim en sıkıcı fotoğrafı göstererek</Text><BeginOffset>26</BeginOffset><EndOffset>84</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size şimdiye kadar çektiğim en sıkıcı fotoğrafı göstererek başlamak istiyorum</Text><BeginOffset>26</BeginOffset><EndOffset>103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, galaksimizin merkezine doğru küçük bir gökyüzü parçası ve içinde yaklaşık iki milyon yıldız var</Text><BeginOffset>105</BeginOffset><EndOffset>204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>164</BeginOffset><EndOffset>166</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, galaksimizin merkezine doğru küçük bir gökyüzü parçası</Text><BeginOffset>105</BeginOffset><EndOffset>163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinde yaklaşık iki milyon yıldız var</Text><BeginOffset>167</BeginOffset><EndOffset>204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, galaksimizin merkezine doğru küçük bir gökyüzü parçası ve içinde yaklaşık iki milyon yıldız var</Text><BeginOffset>105</BeginOffset><EndOffset>204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben hayatımın dokuz yılını bu noktalara bakarak geçirdim</Text><BeginOffset>206</BeginOffset><EndOffset>262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>246</BeginOffset><EndOffset>253</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>254</BeginOffset><EndOffset>262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımın dokuz yılını bu noktalara bakarak</Text><BeginOffset>210</BeginOffset><EndOffset>253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Ben hayatımın dokuz yılını bu noktalara bakarak geçirdim</Text><BeginOffset>206</BeginOffset><EndOffset>262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem komşularına hâlâ benim gece bekçisi olduğumu söylüyor</Text><BeginOffset>264</BeginOffset><EndOffset>323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Annem komşularına hâlâ benim gece bekçisi olduğumu söylüyor</Text><BeginOffset>264</BeginOffset><EndOffset>323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulda hepimize bir gezegenin bir yıldızın etrafında dönen ve ışığını ondan alan bir cisim olduğu öğretildi</Text><BeginOffset>338</BeginOffset><EndOffset>445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>397</BeginOffset><EndOffset>399</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okulda hepimize bir gezegenin bir yıldızın etrafında dönen</Text><BeginOffset>338</BeginOffset><EndOffset>396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ışığını ondan alan bir cisim olduğu öğretildi</Text><BeginOffset>400</BeginOffset><EndOffset>445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>447</BeginOffset><EndOffset>450</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okulda hepimize bir gezegenin bir yıldızın etrafında dönen ve ışığını ondan alan bir cisim olduğu öğretildi</Text><BeginOffset>338</BeginOffset><EndOffset>445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu her zaman doğru değil</Text><BeginOffset>451</BeginOffset><EndOffset>475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama bu her zaman doğru değil</Text><BeginOffset>447</BeginOffset><EndOffset>475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Genç bir güneş sistemi çok kalabalık ve şiddetli bir yerdir</Text><BeginOffset>477</BeginOffset><EndOffset>536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Genç bir güneş sistemi çok kalabalık ve şiddetli bir yerdir</Text><BeginOffset>477</BeginOffset><EndOffset>536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gezegenler birbirlerini iter, çeker ve savururlar</Text><BeginOffset>538</BeginOffset><EndOffset>587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>gezegenler birbirlerini iter, çeker ve savururlar</Text><BeginOffset>538</BeginOffset><EndOffset>587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer küçük bir gezegen büyük bir tanesine fazla yaklaşırsa, sistemin tamamen dışına fırlatılabilir</Text><BeginOffset>589</BeginOffset><EndOffset>687</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaklaşırsa</Text><BeginOffset>637</BeginOffset><EndOffset>647</EndOffset></Span></Conn>
    <Arg1><Span><Text>sistemin tamamen dışına fırlatılabilir</Text><BeginOffset>649</BeginOffset><EndOffset>687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer küçük bir gezegen büyük bir tanesine fazla yaklaşırsa</Text><BeginOffset>589</BeginOffset><EndOffset>647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>689</BeginOffset><EndOffset>691</EndOffset></Span></Conn>
    <Arg1><Span><Text>sistemin tamamen dışına fırlatılabilir</Text><BeginOffset>649</BeginOffset><EndOffset>687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir daha asla geri dönmez</Text><BeginOffset>692</BeginOffset><EndOffset>717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu</Text><BeginOffset>719</BeginOffset><EndOffset>721</EndOffset></Span><Span><Text>demek</Text><BeginOffset>774</BeginOffset><EndOffset>779</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer küçük bir gezegen büyük bir tanesine fazla yaklaşırsa, sistemin tamamen dışına fırlatılabilir. Ve bir daha asla geri dönmez</Text><BeginOffset>589</BeginOffset><EndOffset>717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, dışarıda bir yerde hiç sabahı olmayan dünyalar var demek</Text><BeginOffset>719</BeginOffset><EndOffset>779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, dışarıda bir yerde hiç sabahı olmayan dünyalar var demek</Text><BeginOffset>719</BeginOffset><EndOffset>779</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz onlara başıboş gezegenler diyoruz</Text><BeginOffset>781</BeginOffset><EndOffset>818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz onlara başıboş gezegenler diyoruz</Text><BeginOffset>781</BeginOffset><EndOffset>818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hiç ışık vermeyen bir şeyi nasıl bulursunuz</Text><BeginOffset>820</BeginOffset><EndOffset>868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>852</BeginOffset><EndOffset>857</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun kütle çekimini kullanırsınız</Text><BeginOffset>870</BeginOffset><EndOffset>903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hiç ışık vermeyen bir şeyi nasıl bulursunuz</Text><BeginOffset>820</BeginOffset><EndOffset>868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onun kütle çekimini kullanırsınız</Text><BeginOffset>870</BeginOffset><EndOffset>903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gezegen uzaktaki bir yıldızın tam önünden geçtiğinde, o yıldızın ışığını büküp bize doğru odaklar</Text><BeginOffset>905</BeginOffset><EndOffset>1002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçtiğinde</Text><BeginOffset>947</BeginOffset><EndOffset>957</EndOffset></Span></Conn>
    <Arg1><Span><Text>o yıldızın ışığını büküp bize doğru odaklar</Text><BeginOffset>959</BeginOffset><EndOffset>1002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uzaktaki bir yıldızın tam önünden geçtiğinde</Text><BeginOffset>913</BeginOffset><EndOffset>957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>büküp</Text><BeginOffset>978</BeginOffset><EndOffset>983</EndOffset></Span></Conn>
    <Arg1><Span><Text>bize doğru odaklar</Text><BeginOffset>984</BeginOffset><EndOffset>1002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yıldızın ışığını büküp</Text><BeginOffset>959</BeginOffset><EndOffset>983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1004</BeginOffset><EndOffset>1011</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gezegen uzaktaki bir yıldızın tam önünden geçtiğinde, o yıldızın ışığını büküp bize doğru odaklar</Text><BeginOffset>905</BeginOffset><EndOffset>1002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıldız kısa bir süreliğine daha parlak görünür</Text><BeginOffset>1012</BeginOffset><EndOffset>1058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Böylece yıldız kısa bir süreliğine daha parlak görünür</Text><BeginOffset>1004</BeginOffset><EndOffset>1058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bu akşam evde bir şarap kadehinin tabanını bir mumun önünde gezdirerek deneyebilirsiniz</Text><BeginOffset>1060</BeginOffset><EndOffset>1152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>gezdirerek</Text><BeginOffset>1125</BeginOffset><EndOffset>1135</EndOffset></Span></Conn>
    <Arg1><Span><Text>deneyebilirsiniz</Text><BeginOffset>1136</BeginOffset><EndOffset>1152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bu akşam evde bir şarap kadehinin tabanını bir mumun önünde gezdirerek</Text><BeginOffset>1060</BeginOffset><EndOffset>1135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bunu bu akşam evde bir şarap kadehinin tabanını bir mumun önünde gezdirerek deneyebilirsiniz</Text><BeginOffset>1060</BeginOffset><EndOffset>1152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen önce şarabı için</Text><BeginOffset>1154</BeginOffset><EndOffset>1177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Lütfen önce şarabı için</Text><BeginOffset>1154</BeginOffset><EndOffset>1177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorun şu ki, bu hizalanma inanılmaz derecede nadir</Text><BeginOffset>1192</BeginOffset><EndOffset>1242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Sorun şu ki, bu hizalanma inanılmaz derecede nadir</Text><BeginOffset>1192</BeginOffset><EndOffset>1242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yıldızın sebep olduğu parlama haftalarca sürüyor iken, bir gezegeninki yalnızca birkaç saat sürüyor</Text><BeginOffset>1244</BeginOffset><EndOffset>1347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>1297</BeginOffset><EndOffset>1301</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gezegeninki yalnızca birkaç saat sürüyor</Text><BeginOffset>1303</BeginOffset><EndOffset>1347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yıldızın sebep olduğu parlama haftalarca sürüyor</Text><BeginOffset>1244</BeginOffset><EndOffset>1296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>1349</BeginOffset><EndOffset>1355</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir yıldızın sebep olduğu parlama haftalarca sürüyor iken, bir gezegeninki yalnızca birkaç saat sürüyor</Text><BeginOffset>1244</BeginOffset><EndOffset>1347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı olay asla tekrarlanmıyor</Text><BeginOffset>1356</BeginOffset><EndOffset>1385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1387</BeginOffset><EndOffset>1391</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca aynı olay asla tekrarlanmıyor</Text><BeginOffset>1349</BeginOffset><EndOffset>1385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir şansınız var</Text><BeginOffset>1392</BeginOffset><EndOffset>1412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>1414</BeginOffset><EndOffset>1428</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani tek bir şansınız var</Text><BeginOffset>1387</BeginOffset><EndOffset>1412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz üç farklı kıtaya üç teleskop yerleştirdik</Text><BeginOffset>1429</BeginOffset><EndOffset>1474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden biz üç farklı kıtaya üç teleskop yerleştirdik</Text><BeginOffset>1414</BeginOffset><EndOffset>1474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şili'de güneş doğarken Avustralya'daki arkadaşlarımız kubbeyi açmaya hazırlanıyor, onlar yatmaya gidince de nöbeti Güney Afrika devralıyor</Text><BeginOffset>1476</BeginOffset><EndOffset>1614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>doğarken</Text><BeginOffset>1490</BeginOffset><EndOffset>1498</EndOffset></Span></Conn>
    <Arg1><Span><Text>Avustralya'daki arkadaşlarımız kubbeyi açmaya hazırlanıyor</Text><BeginOffset>1499</BeginOffset><EndOffset>1557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şili'de güneş doğarken</Text><BeginOffset>1476</BeginOffset><EndOffset>1498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şili'de güneş doğarken Avustralya'daki arkadaşlarımız kubbeyi açmaya hazırlanıyor</Text><BeginOffset>1476</BeginOffset><EndOffset>1557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar yatmaya gidince de nöbeti Güney Afrika devralıyor</Text><BeginOffset>1559</BeginOffset><EndOffset>1614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gidince de</Text><BeginOffset>1573</BeginOffset><EndOffset>1583</EndOffset></Span></Conn>
    <Arg1><Span><Text>nöbeti Güney Afrika devralıyor</Text><BeginOffset>1584</BeginOffset><EndOffset>1614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar yatmaya gidince</Text><BeginOffset>1559</BeginOffset><EndOffset>1580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden biz üç farklı kıtaya üç teleskop yerleştirdik: Şili'de güneş doğarken Avustralya'daki arkadaşlarımız kubbeyi açmaya hazırlanıyor, onlar yatmaya gidince de nöbeti Güney Afrika devralıyor</Text><BeginOffset>1414</BeginOffset><EndOffset>1614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size ekibimiz hakkında biraz fikir vereyim</Text><BeginOffset>1616</BeginOffset><EndOffset>1658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size ekibimiz hakkında biraz fikir vereyim</Text><BeginOffset>1616</BeginOffset><EndOffset>1658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz yedi ülkeden on dokuz kişiyiz: gökbilimciler, yazılımcılar, iki emekli öğretmen ve dağdaki jeneratörü hayatta tutan harika bir adam</Text><BeginOffset>1660</BeginOffset><EndOffset>1795</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biz yedi ülkeden on dokuz kişiyiz: gökbilimciler, yazılımcılar, iki emekli öğretmen ve dağdaki jeneratörü hayatta tutan harika bir adam</Text><BeginOffset>1660</BeginOffset><EndOffset>1795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teleskoplarımız gazetelerde gördüğünüz o dev, milyar dolarlık makinelerden değil</Text><BeginOffset>1797</BeginOffset><EndOffset>1877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Teleskoplarımız gazetelerde gördüğünüz o dev, milyar dolarlık makinelerden değil</Text><BeginOffset>1797</BeginOffset><EndOffset>1877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her biri aşağı yukarı bir buzdolabı büyüklüğünde ve bir tanesini kapanmakta olan bir üniversite bölümünden ikinci el olarak satın aldık</Text><BeginOffset>1879</BeginOffset><EndOffset>2014</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1928</BeginOffset><EndOffset>1930</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her biri aşağı yukarı bir buzdolabı büyüklüğünde</Text><BeginOffset>1879</BeginOffset><EndOffset>1927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tanesini kapanmakta olan bir üniversite bölümünden ikinci el olarak satın aldık</Text><BeginOffset>1931</BeginOffset><EndOffset>2014</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her biri aşağı yukarı bir buzdolabı büyüklüğünde ve bir tanesini kapanmakta olan bir üniversite bölümünden ikinci el olarak satın aldık</Text><BeginOffset>1879</BeginOffset><EndOffset>2014</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar her on beş dakikada bir, gökyüzünün tam olarak aynı parçasının bir fotoğrafını çekiyor</Text><BeginOffset>2016</BeginOffset><EndOffset>2109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Bu</Text><BeginOffset>2111</BeginOffset><EndOffset>2113</EndOffset></Span><Span><Text>demek</Text><BeginOffset>2155</BeginOffset><EndOffset>2160</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar her on beş dakikada bir, gökyüzünün tam olarak aynı parçasının bir fotoğrafını çekiyor</Text><BeginOffset>2016</BeginOffset><EndOffset>2109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, her gece yaklaşık yüz milyon ayrı ölçüm demek</Text><BeginOffset>2111</BeginOffset><EndOffset>2160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2175</BeginOffset><EndOffset>2178</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar her on beş dakikada bir, gökyüzünün tam olarak aynı parçasının bir fotoğrafını çekiyor. Bu, her gece yaklaşık yüz milyon ayrı ölçüm demek</Text><BeginOffset>2016</BeginOffset><EndOffset>2160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim işimiz</Text><BeginOffset>2162</BeginOffset><EndOffset>2174</EndOffset></Span><Span><Text>bütün bu ölçümlerin içinde, bir öğleden sonra kadar süren o tek, küçücük, simetrik kıpırtıyı aramak</Text><BeginOffset>2179</BeginOffset><EndOffset>2278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Bizim işimiz ise bütün bu ölçümlerin içinde, bir öğleden sonra kadar süren o tek, küçücük, simetrik kıpırtıyı aramak</Text><BeginOffset>2162</BeginOffset><EndOffset>2278</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir stadyum dolusu insanın içinde bir kez göz kırpan birini aradığınızı hayal edin</Text><BeginOffset>2280</BeginOffset><EndOffset>2362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir stadyum dolusu insanın içinde bir kez göz kırpan birini aradığınızı hayal edin</Text><BeginOffset>2280</BeginOffset><EndOffset>2362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk dört yıl boyunca hiçbir şey bulamadık</Text><BeginOffset>2364</BeginOffset><EndOffset>2405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>2407</BeginOffset><EndOffset>2414</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk dört yıl boyunca hiçbir şey bulamadık</Text><BeginOffset>2364</BeginOffset><EndOffset>2405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pek çok şey bulduk, ama hepsi yanlıştı</Text><BeginOffset>2415</BeginOffset><EndOffset>2453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2435</BeginOffset><EndOffset>2438</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında pek çok şey bulduk</Text><BeginOffset>2407</BeginOffset><EndOffset>2433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi yanlıştı</Text><BeginOffset>2439</BeginOffset><EndOffset>2453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bir örnek</Text><BeginOffset>2455</BeginOffset><EndOffset>2464</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama hepsi yanlıştı</Text><BeginOffset>2435</BeginOffset><EndOffset>2453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir makale yazmaya başladığımız ve adını bile koyduğumuz muhteşem bir sinyaldi</Text><BeginOffset>2466</BeginOffset><EndOffset>2544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2498</BeginOffset><EndOffset>2500</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir örnek, bir makale yazmaya başladığımız</Text><BeginOffset>2455</BeginOffset><EndOffset>2497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adını bile koyduğumuz muhteşem bir sinyaldi</Text><BeginOffset>2501</BeginOffset><EndOffset>2544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bir örnek, bir makale yazmaya başladığımız ve adını bile koyduğumuz muhteşem bir sinyaldi</Text><BeginOffset>2455</BeginOffset><EndOffset>2544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun kameranın içinde yaşayan bir güve olduğu ortaya çıktı</Text><BeginOffset>2546</BeginOffset><EndOffset>2604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Onun kameranın içinde yaşayan bir güve olduğu ortaya çıktı</Text><BeginOffset>2546</BeginOffset><EndOffset>2604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fonumuz bitmek üzereydi ve ben bankalara özgeçmiş göndermeye başlamıştım</Text><BeginOffset>2606</BeginOffset><EndOffset>2678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2630</BeginOffset><EndOffset>2632</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fonumuz bitmek üzereydi</Text><BeginOffset>2606</BeginOffset><EndOffset>2629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bankalara özgeçmiş göndermeye başlamıştım</Text><BeginOffset>2633</BeginOffset><EndOffset>2678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2680</BeginOffset><EndOffset>2685</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fonumuz bitmek üzereydi ve ben bankalara özgeçmiş göndermeye başlamıştım</Text><BeginOffset>2606</BeginOffset><EndOffset>2678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir haziran gecesi, öğrencilerimden biri bana bu grafiği gönderdi</Text><BeginOffset>2686</BeginOffset><EndOffset>2751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra bir haziran gecesi, öğrencilerimden biri bana bu grafiği gönderdi</Text><BeginOffset>2680</BeginOffset><EndOffset>2751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yatay eksende zamanı, dikey eksende parlaklığı görüyorsunuz</Text><BeginOffset>2753</BeginOffset><EndOffset>2812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yatay eksende zamanı, dikey eksende parlaklığı görüyorsunuz</Text><BeginOffset>2753</BeginOffset><EndOffset>2812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mavi noktalar Şili'den geliyor, kırmızılar ise Avustralya'dan</Text><BeginOffset>2814</BeginOffset><EndOffset>2875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2857</BeginOffset><EndOffset>2860</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mavi noktalar Şili'den geliyor</Text><BeginOffset>2814</BeginOffset><EndOffset>2844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırmızılar</Text><BeginOffset>2846</BeginOffset><EndOffset>2856</EndOffset></Span><Span><Text>Avustralya'dan</Text><BeginOffset>2861</BeginOffset><EndOffset>2875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2877</BeginOffset><EndOffset>2879</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mavi noktalar Şili'den geliyor, kırmızılar ise Avustralya'dan</Text><BeginOffset>2814</BeginOffset><EndOffset>2875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortadaki şu küçük tepe, aşağı yukarı Dünya büyüklüğünde bir gezegen</Text><BeginOffset>2880</BeginOffset><EndOffset>2947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve ortadaki şu küçük tepe, aşağı yukarı Dünya büyüklüğünde bir gezegen</Text><BeginOffset>2877</BeginOffset><EndOffset>2947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu gördüğüm zaman mutfağın zeminine oturup ağladım</Text><BeginOffset>2949</BeginOffset><EndOffset>3000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2962</BeginOffset><EndOffset>2967</EndOffset></Span></Conn>
    <Arg1><Span><Text>mutfağın zeminine oturup ağladım</Text><BeginOffset>2968</BeginOffset><EndOffset>3000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu gördüğüm</Text><BeginOffset>2949</BeginOffset><EndOffset>2961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>2986</BeginOffset><EndOffset>2992</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağladım</Text><BeginOffset>2993</BeginOffset><EndOffset>3000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mutfağın zeminine oturup</Text><BeginOffset>2968</BeginOffset><EndOffset>2992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>3002</BeginOffset><EndOffset>3007</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu gördüğüm zaman mutfağın zeminine oturup ağladım</Text><BeginOffset>2949</BeginOffset><EndOffset>3000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>milyarlarca yıldır karanlıkta yol alan bu şeyi bizden önce hiç kimse görmemişti ve bizden sonra da hiç kimse görmeyecekti</Text><BeginOffset>3008</BeginOffset><EndOffset>3129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3088</BeginOffset><EndOffset>3090</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü milyarlarca yıldır karanlıkta yol alan bu şeyi bizden önce hiç kimse görmemişti</Text><BeginOffset>3002</BeginOffset><EndOffset>3087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizden sonra da hiç kimse görmeyecekti</Text><BeginOffset>3091</BeginOffset><EndOffset>3129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>3131</BeginOffset><EndOffset>3146</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra bir haziran gecesi, öğrencilerimden biri bana bu grafiği gönderdi</Text><BeginOffset>2680</BeginOffset><EndOffset>2751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir tane daha yakaladık</Text><BeginOffset>3147</BeginOffset><EndOffset>3173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri on bir tane daha yakaladık</Text><BeginOffset>3131</BeginOffset><EndOffset>3173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kulağa çok gelmeyebilir, fakat ne kadarını kaçırdığımızı hesaba kattığınızda sayılar baş döndürücü hâle geliyor</Text><BeginOffset>3175</BeginOffset><EndOffset>3289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3203</BeginOffset><EndOffset>3208</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu kulağa çok gelmeyebilir</Text><BeginOffset>3175</BeginOffset><EndOffset>3201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne kadarını kaçırdığımızı hesaba kattığınızda sayılar baş döndürücü hâle geliyor</Text><BeginOffset>3209</BeginOffset><EndOffset>3289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kattığınızda</Text><BeginOffset>3242</BeginOffset><EndOffset>3254</EndOffset></Span></Conn>
    <Arg1><Span><Text>sayılar baş döndürücü hâle geliyor</Text><BeginOffset>3255</BeginOffset><EndOffset>3289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fakat ne kadarını kaçırdığımızı hesaba kattığınızda</Text><BeginOffset>3203</BeginOffset><EndOffset>3254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>sayılar baş döndürücü hâle geliyor</Text><BeginOffset>3255</BeginOffset><EndOffset>3289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Galakside yıldızlardan daha fazla başıboş gezegen olabilir</Text><BeginOffset>3291</BeginOffset><EndOffset>3349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>3351</BeginOffset><EndOffset>3368</EndOffset></Span></Conn>
    <Arg1><Span><Text>Galakside yıldızlardan daha fazla başıboş gezegen olabilir</Text><BeginOffset>3291</BeginOffset><EndOffset>3349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir güneşe sahip olmak kural değil, istisna olabilir</Text><BeginOffset>3370</BeginOffset><EndOffset>3422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, bir güneşe sahip olmak kural değil, istisna olabilir</Text><BeginOffset>3351</BeginOffset><EndOffset>3422</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar bana hep aynı şeyi soruyor: Orada yaşam olabilir mi</Text><BeginOffset>3424</BeginOffset><EndOffset>3484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>3482</BeginOffset><EndOffset>3484</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dürüst cevap, bilmediğimiz</Text><BeginOffset>3486</BeginOffset><EndOffset>3512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar bana hep aynı şeyi soruyor: Orada yaşam olabilir mi</Text><BeginOffset>3424</BeginOffset><EndOffset>3484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dürüst cevap, bilmediğimiz</Text><BeginOffset>3486</BeginOffset><EndOffset>3512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzeyleri kesinlikle donmuş durumda. Ancak kayalık bir gezegenin içi, yıldızını kaybettikten sonra bile çok uzun süre sıcak kalır</Text><BeginOffset>3514</BeginOffset><EndOffset>3643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3551</BeginOffset><EndOffset>3556</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüzeyleri kesinlikle donmuş durumda</Text><BeginOffset>3514</BeginOffset><EndOffset>3549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayalık bir gezegenin içi, yıldızını kaybettikten sonra bile çok uzun süre sıcak kalır</Text><BeginOffset>3557</BeginOffset><EndOffset>3643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession; Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>sonra bile</Text><BeginOffset>3607</BeginOffset><EndOffset>3617</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok uzun süre sıcak kalır</Text><BeginOffset>3618</BeginOffset><EndOffset>3643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıldızını kaybettikten</Text><BeginOffset>3584</BeginOffset><EndOffset>3606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ancak kayalık bir gezegenin içi, yıldızını kaybettikten sonra bile çok uzun süre sıcak kalır</Text><BeginOffset>3551</BeginOffset><EndOffset>3643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buz bir battaniye gibi davrandığı için altında sıvı bir okyanus saklanabilir</Text><BeginOffset>3645</BeginOffset><EndOffset>3721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3679</BeginOffset><EndOffset>3683</EndOffset></Span></Conn>
    <Arg1><Span><Text>altında sıvı bir okyanus saklanabilir</Text><BeginOffset>3684</BeginOffset><EndOffset>3721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buz bir battaniye gibi davrandığı</Text><BeginOffset>3645</BeginOffset><EndOffset>3678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>altında sıvı bir okyanus saklanabilir</Text><BeginOffset>3684</BeginOffset><EndOffset>3721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu kanıtlamak için henüz icat edilmemiş aletlere, paraya ve çok fazla sabra ihtiyacımız olacak</Text><BeginOffset>3723</BeginOffset><EndOffset>3819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3739</BeginOffset><EndOffset>3743</EndOffset></Span></Conn>
    <Arg1><Span><Text>henüz icat edilmemiş aletlere, paraya ve çok fazla sabra ihtiyacımız olacak</Text><BeginOffset>3744</BeginOffset><EndOffset>3819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu kanıtlamak</Text><BeginOffset>3723</BeginOffset><EndOffset>3738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bunu kanıtlamak için henüz icat edilmemiş aletlere, paraya ve çok fazla sabra ihtiyacımız olacak</Text><BeginOffset>3723</BeginOffset><EndOffset>3819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben muhtemelen o günü görmeyeceğim</Text><BeginOffset>3821</BeginOffset><EndOffset>3855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>3857</BeginOffset><EndOffset>3864</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben muhtemelen o günü görmeyeceğim</Text><BeginOffset>3821</BeginOffset><EndOffset>3855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her akşam kubbeyi açıyorum</Text><BeginOffset>3865</BeginOffset><EndOffset>3891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3893</BeginOffset><EndOffset>3895</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gene de her akşam kubbeyi açıyorum</Text><BeginOffset>3857</BeginOffset><EndOffset>3891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizden de bir dahaki sefere gökyüzüne bakarken yıldızların arasındaki siyah kısımlara biraz zaman ayırmanızı istiyorum</Text><BeginOffset>3896</BeginOffset><EndOffset>4014</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bakarken</Text><BeginOffset>3934</BeginOffset><EndOffset>3942</EndOffset></Span></Conn>
    <Arg1><Span><Text>yıldızların arasındaki siyah kısımlara biraz zaman ayırmanızı istiyorum</Text><BeginOffset>3943</BeginOffset><EndOffset>4014</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve sizden de bir dahaki sefere gökyüzüne bakarken</Text><BeginOffset>3893</BeginOffset><EndOffset>3942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ve sizden de bir dahaki sefere gökyüzüne bakarken yıldızların arasındaki siyah kısımlara biraz zaman ayırmanızı istiyorum</Text><BeginOffset>3893</BeginOffset><EndOffset>4014</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orası boş değil; orası dünyalarla dolu</Text><BeginOffset>4016</BeginOffset><EndOffset>4054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Orası boş değil</Text><BeginOffset>4016</BeginOffset><EndOffset>4031</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orası dünyalarla dolu</Text><BeginOffset>4033</BeginOffset><EndOffset>4054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orası boş değil; orası dünyalarla dolu</Text><BeginOffset>4016</BeginOffset><EndOffset>4054</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4056</BeginOffset><EndOffset>4071</EndOffset></Span></Arg2>
  </Relation>
</Document>
