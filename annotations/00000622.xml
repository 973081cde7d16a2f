<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğrafta, gümüş renkli bir kıyafetin içinde, bir kraterin kenarında diz çökmüş olan küçük figür benim</Text><BeginOffset>33</BeginOffset><EndOffset>139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimde bir cam şişe var ve onu yedi yüz derece sıcaklığında gaz püskürten bir deliğe sokmaya çalışıyorum</Text><BeginOffset>141</BeginOffset><EndOffset>245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>165</BeginOffset><EndOffset>167</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elimde bir cam şişe var</Text><BeginOffset>141</BeginOffset><EndOffset>164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu yedi yüz derece sıcaklığında gaz püskürten bir deliğe sokmaya çalışıyorum</Text><BeginOffset>168</BeginOffset><EndOffset>245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Elimde bir cam şişe var ve onu yedi yüz derece sıcaklığında gaz püskürten bir deliğe sokmaya çalışıyorum</Text><BeginOffset>141</BeginOffset><EndOffset>245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Botlarımın tabanı o sırada yavaş yavaş eriyor</Text><BeginOffset>247</BeginOffset><EndOffset>292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Elimde bir cam şişe var ve onu yedi yüz derece sıcaklığında gaz püskürten bir deliğe sokmaya çalışıyorum. Botlarımın tabanı o sırada yavaş yavaş eriyor</Text><BeginOffset>141</BeginOffset><EndOffset>292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaklaşık yüz yıl boyunca, benim bilim dalımda veri toplamanın standart yöntemi buydu</Text><BeginOffset>294</BeginOffset><EndOffset>378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yaklaşık yüz yıl boyunca, benim bilim dalımda veri toplamanın standart yöntemi buydu</Text><BeginOffset>294</BeginOffset><EndOffset>378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yöntem bize çok şey öğretti, ama aynı zamanda tez danışmanım da dahil olmak üzere pek çok iyi insanın hayatına mal oldu</Text><BeginOffset>380</BeginOffset><EndOffset>502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>412</BeginOffset><EndOffset>415</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yöntem bize çok şey öğretti</Text><BeginOffset>380</BeginOffset><EndOffset>410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı zamanda tez danışmanım da dahil olmak üzere pek çok iyi insanın hayatına mal oldu</Text><BeginOffset>416</BeginOffset><EndOffset>502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>416</BeginOffset><EndOffset>428</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yöntem bize çok şey öğretti</Text><BeginOffset>380</BeginOffset><EndOffset>410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama</Text><BeginOffset>412</BeginOffset><EndOffset>415</EndOffset></Span><Span><Text>tez danışmanım da dahil olmak üzere pek çok iyi insanın hayatına mal oldu</Text><BeginOffset>429</BeginOffset><EndOffset>502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yöntem bize çok şey öğretti, ama aynı zamanda tez danışmanım da dahil olmak üzere pek çok iyi insanın hayatına mal oldu</Text><BeginOffset>380</BeginOffset><EndOffset>502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün size neden artık oraya tırmanmadığımı anlatacağım</Text><BeginOffset>504</BeginOffset><EndOffset>559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün size neden artık oraya tırmanmadığımı anlatacağım</Text><BeginOffset>504</BeginOffset><EndOffset>559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyada yüz milyonlarca insan aktif bir yanardağın yakınında yaşamaktadır</Text><BeginOffset>561</BeginOffset><EndOffset>634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dünyada yüz milyonlarca insan aktif bir yanardağın yakınında yaşamaktadır</Text><BeginOffset>561</BeginOffset><EndOffset>634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden böyle bir şey yapıyorlar</Text><BeginOffset>636</BeginOffset><EndOffset>666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>636</BeginOffset><EndOffset>641</EndOffset></Span></Conn>
    <Arg1><Span><Text>Volkanik toprak gezegendeki en verimli topraktır ve bir dağ, iki patlama arasında on kuşak boyunca sessiz kalabilir</Text><BeginOffset>668</BeginOffset><EndOffset>783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden böyle bir şey yapıyorlar</Text><BeginOffset>636</BeginOffset><EndOffset>666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>717</BeginOffset><EndOffset>719</EndOffset></Span></Conn>
    <Arg1><Span><Text>Volkanik toprak gezegendeki en verimli topraktır</Text><BeginOffset>668</BeginOffset><EndOffset>716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir dağ, iki patlama arasında on kuşak boyunca sessiz kalabilir</Text><BeginOffset>720</BeginOffset><EndOffset>783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Volkanik toprak gezegendeki en verimli topraktır ve bir dağ, iki patlama arasında on kuşak boyunca sessiz kalabilir</Text><BeginOffset>668</BeginOffset><EndOffset>783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanlar aptal değiller; gayet makul bir bahis oynuyorlar</Text><BeginOffset>785</BeginOffset><EndOffset>845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bu insanlar aptal değiller</Text><BeginOffset>785</BeginOffset><EndOffset>811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gayet makul bir bahis oynuyorlar</Text><BeginOffset>813</BeginOffset><EndOffset>845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu insanlar aptal değiller; gayet makul bir bahis oynuyorlar</Text><BeginOffset>785</BeginOffset><EndOffset>845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim işim onlara masadan ne zaman kalkmaları gerektiğini söylemek</Text><BeginOffset>847</BeginOffset><EndOffset>913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>915</BeginOffset><EndOffset>917</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim işim onlara masadan ne zaman kalkmaları gerektiğini söylemek</Text><BeginOffset>847</BeginOffset><EndOffset>913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, iki yönde de yanılabileceğiniz bir iştir</Text><BeginOffset>918</BeginOffset><EndOffset>962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve bu, iki yönde de yanılabileceğiniz bir iştir</Text><BeginOffset>915</BeginOffset><EndOffset>962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer geç kalırsanız, insanlar ölür. Ama erken davranırsanız, otuz bin kişi hayvanlarını ve hasadını ve dükkanlarını bırakıp üç ay bir spor salonunda yatar</Text><BeginOffset>964</BeginOffset><EndOffset>1118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalırsanız</Text><BeginOffset>973</BeginOffset><EndOffset>983</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanlar ölür</Text><BeginOffset>985</BeginOffset><EndOffset>998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer geç kalırsanız</Text><BeginOffset>964</BeginOffset><EndOffset>983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1000</BeginOffset><EndOffset>1003</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer geç kalırsanız, insanlar ölür</Text><BeginOffset>964</BeginOffset><EndOffset>998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>erken davranırsanız, otuz bin kişi hayvanlarını ve hasadını ve dükkanlarını bırakıp üç ay bir spor salonunda yatar</Text><BeginOffset>1004</BeginOffset><EndOffset>1118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>davranırsanız</Text><BeginOffset>1010</BeginOffset><EndOffset>1023</EndOffset></Span></Conn>
    <Arg1><Span><Text>otuz bin kişi hayvanlarını ve hasadını ve dükkanlarını bırakıp üç ay bir spor salonunda yatar</Text><BeginOffset>1025</BeginOffset><EndOffset>1118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama erken davranırsanız</Text><BeginOffset>1000</BeginOffset><EndOffset>1023</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bırakıp</Text><BeginOffset>1080</BeginOffset><EndOffset>1087</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç ay bir spor salonunda yatar</Text><BeginOffset>1088</BeginOffset><EndOffset>1118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayvanlarını ve hasadını ve dükkanlarını bırakıp</Text><BeginOffset>1039</BeginOffset><EndOffset>1087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ama erken davranırsanız, otuz bin kişi hayvanlarını ve hasadını ve dükkanlarını bırakıp üç ay bir spor salonunda yatar</Text><BeginOffset>1000</BeginOffset><EndOffset>1118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dağ patlamayınca evlerine dönerler ve size bir daha asla inanmazlar</Text><BeginOffset>1120</BeginOffset><EndOffset>1187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>patlamayınca</Text><BeginOffset>1124</BeginOffset><EndOffset>1136</EndOffset></Span></Conn>
    <Arg1><Span><Text>evlerine dönerler ve size bir daha asla inanmazlar</Text><BeginOffset>1137</BeginOffset><EndOffset>1187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dağ patlamayınca</Text><BeginOffset>1120</BeginOffset><EndOffset>1136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1155</BeginOffset><EndOffset>1157</EndOffset></Span></Conn>
    <Arg1><Span><Text>evlerine dönerler</Text><BeginOffset>1137</BeginOffset><EndOffset>1154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size bir daha asla inanmazlar</Text><BeginOffset>1158</BeginOffset><EndOffset>1187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Dağ patlamayınca evlerine dönerler ve size bir daha asla inanmazlar</Text><BeginOffset>1120</BeginOffset><EndOffset>1187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neyse ki yanardağlar niyetlerini önceden belli ederler</Text><BeginOffset>1189</BeginOffset><EndOffset>1243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Neyse ki yanardağlar niyetlerini önceden belli ederler</Text><BeginOffset>1189</BeginOffset><EndOffset>1243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Magmayı, kapağı kapalı dev bir gazoz şişesi olarak düşünün</Text><BeginOffset>1245</BeginOffset><EndOffset>1303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Magmayı, kapağı kapalı dev bir gazoz şişesi olarak düşünün</Text><BeginOffset>1245</BeginOffset><EndOffset>1303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarı doğru yükselirken üzerindeki basınç azalır ve içinde çözünmüş olan gazlar kabarcıklar halinde kaçmaya başlar</Text><BeginOffset>1305</BeginOffset><EndOffset>1420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yükselirken</Text><BeginOffset>1318</BeginOffset><EndOffset>1329</EndOffset></Span></Conn>
    <Arg1><Span><Text>üzerindeki basınç azalır</Text><BeginOffset>1330</BeginOffset><EndOffset>1354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarı doğru yükselirken</Text><BeginOffset>1305</BeginOffset><EndOffset>1329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1355</BeginOffset><EndOffset>1357</EndOffset></Span></Conn>
    <Arg1><Span><Text>üzerindeki basınç azalır</Text><BeginOffset>1330</BeginOffset><EndOffset>1354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinde çözünmüş olan gazlar kabarcıklar halinde kaçmaya başlar</Text><BeginOffset>1358</BeginOffset><EndOffset>1420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve içinde çözünmüş olan gazlar kabarcıklar halinde kaçmaya başlar</Text><BeginOffset>1355</BeginOffset><EndOffset>1420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buradaki güzel şey, hepsinin aynı anda kaçmamasıdır</Text><BeginOffset>1422</BeginOffset><EndOffset>1473</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Buradaki güzel şey, hepsinin aynı anda kaçmamasıdır</Text><BeginOffset>1422</BeginOffset><EndOffset>1473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karbondioksit çok derinde, yüzeyin kilometrelerce altında ayrılır. Kükürt ise son ana kadar bekler</Text><BeginOffset>1475</BeginOffset><EndOffset>1573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1549</BeginOffset><EndOffset>1552</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karbondioksit çok derinde, yüzeyin kilometrelerce altında ayrılır</Text><BeginOffset>1475</BeginOffset><EndOffset>1540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kükürt</Text><BeginOffset>1542</BeginOffset><EndOffset>1548</EndOffset></Span><Span><Text>son ana kadar bekler</Text><BeginOffset>1553</BeginOffset><EndOffset>1573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına gelir</Text><BeginOffset>1660</BeginOffset><EndOffset>1674</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karbondioksit çok derinde, yüzeyin kilometrelerce altında ayrılır. Kükürt ise son ana kadar bekler</Text><BeginOffset>1475</BeginOffset><EndOffset>1573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, dumanın içindeki iki gazın oranının bize magmanın hangi katta olduğunu söylediği anlamına gelir</Text><BeginOffset>1575</BeginOffset><EndOffset>1674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Bu, dumanın içindeki iki gazın oranının bize magmanın hangi katta olduğunu söylediği anlamına gelir</Text><BeginOffset>1575</BeginOffset><EndOffset>1674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tıpkı bir asansörün üzerindeki ışıklı sayıları izlediğiniz gibi, onun gelişini izleyebilirsiniz</Text><BeginOffset>1676</BeginOffset><EndOffset>1771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1735</BeginOffset><EndOffset>1739</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun gelişini izleyebilirsiniz</Text><BeginOffset>1741</BeginOffset><EndOffset>1771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tıpkı bir asansörün üzerindeki ışıklı sayıları izlediğiniz</Text><BeginOffset>1676</BeginOffset><EndOffset>1734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Tıpkı bir asansörün üzerindeki ışıklı sayıları izlediğiniz gibi, onun gelişini izleyebilirsiniz</Text><BeginOffset>1676</BeginOffset><EndOffset>1771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Problem şu ki, bu bilgiye en çok ihtiyaç duyduğunuz gün, kraterin kenarında olmayı en az istediğiniz gündür</Text><BeginOffset>1773</BeginOffset><EndOffset>1880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Problem şu ki, bu bilgiye en çok ihtiyaç duyduğunuz gün, kraterin kenarında olmayı en az istediğiniz gündür</Text><BeginOffset>1773</BeginOffset><EndOffset>1880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çözümü bir düğünde buldum</Text><BeginOffset>1882</BeginOffset><EndOffset>1907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çözümü bir düğünde buldum</Text><BeginOffset>1882</BeginOffset><EndOffset>1907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuzenimin fotoğrafçısı başımızın üzerinde küçük bir drone uçuruyordu ve ben bütün töreni ona bakarak geçirdim</Text><BeginOffset>1909</BeginOffset><EndOffset>2018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1978</BeginOffset><EndOffset>1980</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuzenimin fotoğrafçısı başımızın üzerinde küçük bir drone uçuruyordu</Text><BeginOffset>1909</BeginOffset><EndOffset>1977</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bütün töreni ona bakarak geçirdim</Text><BeginOffset>1981</BeginOffset><EndOffset>2018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>2002</BeginOffset><EndOffset>2009</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>2010</BeginOffset><EndOffset>2018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün töreni ona bakarak</Text><BeginOffset>1985</BeginOffset><EndOffset>2009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kuzenimin fotoğrafçısı başımızın üzerinde küçük bir drone uçuruyordu ve ben bütün töreni ona bakarak geçirdim</Text><BeginOffset>1909</BeginOffset><EndOffset>2018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazartesi günü bir tane satın aldım</Text><BeginOffset>2020</BeginOffset><EndOffset>2055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Pazartesi günü bir tane satın aldım</Text><BeginOffset>2020</BeginOffset><EndOffset>2055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altına, normalde otoparklarda ve bira fabrikalarında kullanılan iki ucuz gaz algılayıcısı bantladık</Text><BeginOffset>2057</BeginOffset><EndOffset>2156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Altına, normalde otoparklarda ve bira fabrikalarında kullanılan iki ucuz gaz algılayıcısı bantladık</Text><BeginOffset>2057</BeginOffset><EndOffset>2156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk uçuşun videosu bu</Text><BeginOffset>2158</BeginOffset><EndOffset>2179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk uçuşun videosu bu</Text><BeginOffset>2158</BeginOffset><EndOffset>2179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalkıyor, kraterin kenarını geçiyor, dumanın içine giriyor</Text><BeginOffset>2181</BeginOffset><EndOffset>2239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2241</BeginOffset><EndOffset>2243</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kalkıyor, kraterin kenarını geçiyor, dumanın içine giriyor</Text><BeginOffset>2181</BeginOffset><EndOffset>2239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kadar</Text><BeginOffset>2244</BeginOffset><EndOffset>2252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve bu kadar</Text><BeginOffset>2241</BeginOffset><EndOffset>2252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O drone hâlâ orada</Text><BeginOffset>2254</BeginOffset><EndOffset>2272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>O drone hâlâ orada</Text><BeginOffset>2254</BeginOffset><EndOffset>2272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toplamda dokuz tanesini kaybettik</Text><BeginOffset>2287</BeginOffset><EndOffset>2320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>2322</BeginOffset><EndOffset>2334</EndOffset></Span></Conn>
    <Arg1><Span><Text>Toplamda dokuz tanesini kaybettik</Text><BeginOffset>2287</BeginOffset><EndOffset>2320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dumanın motorları birkaç dakika içinde kemiren bir asit bulutu olmasıdır</Text><BeginOffset>2336</BeginOffset><EndOffset>2408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2410</BeginOffset><EndOffset>2415</EndOffset></Span></Conn>
    <Arg1><Span><Text>Toplamda dokuz tanesini kaybettik</Text><BeginOffset>2287</BeginOffset><EndOffset>2320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her kayıpta biraz daha akıllandık ve hiçbirinin ailesine telefon etmek zorunda kalmadım</Text><BeginOffset>2416</BeginOffset><EndOffset>2503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2450</BeginOffset><EndOffset>2452</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat her kayıpta biraz daha akıllandık</Text><BeginOffset>2410</BeginOffset><EndOffset>2449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbirinin ailesine telefon etmek zorunda kalmadım</Text><BeginOffset>2453</BeginOffset><EndOffset>2503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Fakat her kayıpta biraz daha akıllandık</Text><BeginOffset>2410</BeginOffset><EndOffset>2449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devreleri korumak için onları tırnak cilasıyla kaplamayı öğrendik</Text><BeginOffset>2505</BeginOffset><EndOffset>2570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2523</BeginOffset><EndOffset>2527</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları tırnak cilasıyla kaplamayı öğrendik</Text><BeginOffset>2528</BeginOffset><EndOffset>2570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devreleri korumak</Text><BeginOffset>2505</BeginOffset><EndOffset>2522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2572</BeginOffset><EndOffset>2578</EndOffset></Span></Conn>
    <Arg1><Span><Text>Devreleri korumak için onları tırnak cilasıyla kaplamayı öğrendik</Text><BeginOffset>2505</BeginOffset><EndOffset>2570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>veriyi uçuş sırasında telsizle göndermeye başladık</Text><BeginOffset>2579</BeginOffset><EndOffset>2629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>2631</BeginOffset><EndOffset>2638</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca veriyi uçuş sırasında telsizle göndermeye başladık</Text><BeginOffset>2572</BeginOffset><EndOffset>2629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>araç geri dönmese bile ölçüm bize ulaşıyor</Text><BeginOffset>2639</BeginOffset><EndOffset>2681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>dönmese bile</Text><BeginOffset>2649</BeginOffset><EndOffset>2661</EndOffset></Span></Conn>
    <Arg1><Span><Text>ölçüm bize ulaşıyor</Text><BeginOffset>2662</BeginOffset><EndOffset>2681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>böylece araç geri dönmese</Text><BeginOffset>2631</BeginOffset><EndOffset>2656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ayrıca veriyi uçuş sırasında telsizle göndermeye başladık, böylece araç geri dönmese bile ölçüm bize ulaşıyor</Text><BeginOffset>2572</BeginOffset><EndOffset>2681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anki modelimiz bin dolardan daha ucuza mal oluyor ve bütün parçaları herhangi bir kasabadaki bir telefon tamircisinde bulunabiliyor</Text><BeginOffset>2683</BeginOffset><EndOffset>2817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2736</BeginOffset><EndOffset>2738</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu anki modelimiz bin dolardan daha ucuza mal oluyor</Text><BeginOffset>2683</BeginOffset><EndOffset>2735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün parçaları herhangi bir kasabadaki bir telefon tamircisinde bulunabiliyor</Text><BeginOffset>2739</BeginOffset><EndOffset>2817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve bütün parçaları herhangi bir kasabadaki bir telefon tamircisinde bulunabiliyor</Text><BeginOffset>2736</BeginOffset><EndOffset>2817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu son nokta çok önemli, çünkü ben yılda sadece üç hafta oradayım</Text><BeginOffset>2819</BeginOffset><EndOffset>2884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2844</BeginOffset><EndOffset>2849</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu son nokta çok önemli</Text><BeginOffset>2819</BeginOffset><EndOffset>2842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben yılda sadece üç hafta oradayım</Text><BeginOffset>2850</BeginOffset><EndOffset>2884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>çünkü ben yılda sadece üç hafta oradayım</Text><BeginOffset>2844</BeginOffset><EndOffset>2884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dağı her gün izleyebilecek olanlar, onun eteğinde yaşayanlardır</Text><BeginOffset>2886</BeginOffset><EndOffset>2949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2951</BeginOffset><EndOffset>2960</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü ben yılda sadece üç hafta oradayım. Dağı her gün izleyebilecek olanlar, onun eteğinde yaşayanlardır</Text><BeginOffset>2844</BeginOffset><EndOffset>2949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir ada köyünde iki öğretmene ve bir balıkçıya uçmayı öğrettik</Text><BeginOffset>2961</BeginOffset><EndOffset>3023</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden bir ada köyünde iki öğretmene ve bir balıkçıya uçmayı öğrettik</Text><BeginOffset>2951</BeginOffset><EndOffset>3023</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar iki yıl boyunca her salı ve her cuma ölçüm yaparak bu grafiği oluşturdular</Text><BeginOffset>3025</BeginOffset><EndOffset>3105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yaparak</Text><BeginOffset>3074</BeginOffset><EndOffset>3081</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu grafiği oluşturdular</Text><BeginOffset>3082</BeginOffset><EndOffset>3105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki yıl boyunca her salı ve her cuma ölçüm yaparak</Text><BeginOffset>3031</BeginOffset><EndOffset>3081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bu grafiği oluşturdular</Text><BeginOffset>3082</BeginOffset><EndOffset>3105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz gibi, çizgi aylarca dümdüz gidiyor</Text><BeginOffset>3107</BeginOffset><EndOffset>3152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>3154</BeginOffset><EndOffset>3159</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gördüğünüz gibi, çizgi aylarca dümdüz gidiyor</Text><BeginOffset>3107</BeginOffset><EndOffset>3152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçen şubatta, karbondioksit bir hafta içinde beş katına çıkıyor</Text><BeginOffset>3161</BeginOffset><EndOffset>3225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sonra, geçen şubatta, karbondioksit bir hafta içinde beş katına çıkıyor</Text><BeginOffset>3154</BeginOffset><EndOffset>3225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne bir deprem ne de bir duman değişikliği vardı; dağ her zamanki kadar huzurlu görünüyordu</Text><BeginOffset>3227</BeginOffset><EndOffset>3317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ne bir deprem ne de bir duman değişikliği vardı</Text><BeginOffset>3227</BeginOffset><EndOffset>3274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dağ her zamanki kadar huzurlu görünüyordu</Text><BeginOffset>3276</BeginOffset><EndOffset>3317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3319</BeginOffset><EndOffset>3324</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne bir deprem ne de bir duman değişikliği vardı; dağ her zamanki kadar huzurlu görünüyordu</Text><BeginOffset>3227</BeginOffset><EndOffset>3317</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köylüler o grafiği iki yıldır okulun kapısında görüyorlardı ve onu çizen kişi çocuklarının öğretmeniydi</Text><BeginOffset>3325</BeginOffset><EndOffset>3428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3385</BeginOffset><EndOffset>3387</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak köylüler o grafiği iki yıldır okulun kapısında görüyorlardı</Text><BeginOffset>3319</BeginOffset><EndOffset>3384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu çizen kişi çocuklarının öğretmeniydi</Text><BeginOffset>3388</BeginOffset><EndOffset>3428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ancak köylüler o grafiği iki yıldır okulun kapısında görüyorlardı ve onu çizen kişi çocuklarının öğretmeniydi</Text><BeginOffset>3319</BeginOffset><EndOffset>3428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O "Gitmeliyiz" dediğinde kimse tartışmadı</Text><BeginOffset>3430</BeginOffset><EndOffset>3471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dediğinde</Text><BeginOffset>3445</BeginOffset><EndOffset>3454</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimse tartışmadı</Text><BeginOffset>3455</BeginOffset><EndOffset>3471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O "Gitmeliyiz" dediğinde</Text><BeginOffset>3430</BeginOffset><EndOffset>3454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Dört gün sonra</Text><BeginOffset>3473</BeginOffset><EndOffset>3487</EndOffset></Span></Conn>
    <Arg1><Span><Text>O "Gitmeliyiz" dediğinde kimse tartışmadı</Text><BeginOffset>3430</BeginOffset><EndOffset>3471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köyün üst mahallesi iki metre külün altındaydı</Text><BeginOffset>3488</BeginOffset><EndOffset>3534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Dört gün sonra köyün üst mahallesi iki metre külün altındaydı</Text><BeginOffset>3473</BeginOffset><EndOffset>3534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde tek bir insan, hatta tek bir keçi yoktu</Text><BeginOffset>3536</BeginOffset><EndOffset>3582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İçinde tek bir insan, hatta tek bir keçi yoktu</Text><BeginOffset>3536</BeginOffset><EndOffset>3582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bütün bunlar olurken on bin kilometre ötede, yatağımda uyuyordum</Text><BeginOffset>3595</BeginOffset><EndOffset>3663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olurken</Text><BeginOffset>3612</BeginOffset><EndOffset>3619</EndOffset></Span></Conn>
    <Arg1><Span><Text>on bin kilometre ötede, yatağımda uyuyordum</Text><BeginOffset>3620</BeginOffset><EndOffset>3663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün bunlar olurken</Text><BeginOffset>3599</BeginOffset><EndOffset>3619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bütün bunlar olurken on bin kilometre ötede, yatağımda uyuyordum</Text><BeginOffset>3595</BeginOffset><EndOffset>3663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Genç halim bundan nefret ederdi</Text><BeginOffset>3665</BeginOffset><EndOffset>3696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Genç halim bundan nefret ederdi</Text><BeginOffset>3665</BeginOffset><EndOffset>3696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, gümüş kıyafetli kahraman olmak istiyordu</Text><BeginOffset>3698</BeginOffset><EndOffset>3741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3743</BeginOffset><EndOffset>3746</EndOffset></Span></Conn>
    <Arg1><Span><Text>O, gümüş kıyafetli kahraman olmak istiyordu</Text><BeginOffset>3698</BeginOffset><EndOffset>3741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dünyada hiç kimsenin düzenli olarak izlemediği yüzlerce yanardağ var ve yeterince kahramanımız yok</Text><BeginOffset>3747</BeginOffset><EndOffset>3845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3816</BeginOffset><EndOffset>3818</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama dünyada hiç kimsenin düzenli olarak izlemediği yüzlerce yanardağ var</Text><BeginOffset>3743</BeginOffset><EndOffset>3815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeterince kahramanımız yok</Text><BeginOffset>3819</BeginOffset><EndOffset>3845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3881</BeginOffset><EndOffset>3884</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve yeterince kahramanımız yok</Text><BeginOffset>3816</BeginOffset><EndOffset>3845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmenlerimiz ve balıkçılarımız</Text><BeginOffset>3847</BeginOffset><EndOffset>3880</EndOffset></Span><Span><Text>bol miktarda var</Text><BeginOffset>3885</BeginOffset><EndOffset>3901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Ama dünyada hiç kimsenin düzenli olarak izlemediği yüzlerce yanardağ var ve yeterince kahramanımız yok. Öğretmenlerimiz ve balıkçılarımız ise bol miktarda var</Text><BeginOffset>3743</BeginOffset><EndOffset>3901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bilim insanının yapabileceği en iyi şey, bazen, kendini gereksiz hale getirmektir</Text><BeginOffset>3903</BeginOffset><EndOffset>3988</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir bilim insanının yapabileceği en iyi şey, bazen, kendini gereksiz hale getirmektir</Text><BeginOffset>3903</BeginOffset><EndOffset>3988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3990</BeginOffset><EndOffset>4005</EndOffset></Span></Arg2>
  </Relation>
</Document>
